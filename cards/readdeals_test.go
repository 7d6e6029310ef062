package cards_test

import (
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/combin"
)

// In the files below, @N and @E stand for a tag that deals only that seat, and @S for LIN's.
var seatTags = strings.NewReplacer(
	"@N", `[Deal "N:`+pbnNorth+` - - -"]`,
	"@E", `[Deal "E:`+pbnEast+` - - -"]`,
	"@S", "md|1"+linSouth+"|",
)

// readBoards gives the first seat that has cards on each board, or ! for an error.
func readBoards(r io.Reader) (seats string, errs []error) {
	for hands, err := range cards.ReadDeals(r) {
		if err != nil {
			seats, errs = seats+"!", append(errs, err)
			continue
		}
		seats += string("-NESW"[1+slices.IndexFunc(hands, func(hand []cards.Card) bool { return hand != nil })])
	}
	return seats, errs
}

var boardFiles = map[string]string{
	"% PBN 2.1\n[Board \"1\"]\n[Dealer \"N\"]\n@N\n\n[Board \"2\"]\n@E\n": "NE",
	"@N@E @N":                          "NEN",
	"@E\n\n[Deal \"#\"]":               "EE",
	"[ deal\n“N:- - - -” ]":            "-",
	"[DealId \"7\"][Deal_2 \"x\"]\n@E": "E",
	// Comments hide deals, and strings hide comments.
	"{ was\n@N\n\n; }@E":                                 "E",
	"; @N {\n% @N\n@E ; @N\n[Event \"x\"] % @N":          "E",
	"@N { see lin=@S }\n[Link \"lin=@S\"]":               "N",
	"[Event \"a { b ; c % \\\" { \\\\\"] @N\n@E":         "NE",
	"[Site \"C:\\\"]\n@N\n[Note \"6\" wide]\n@E":         "NE",
	"[ScoreTable \"A;B\"]\n\"{Bo\" 50%\n@N":              "N",
	"[West \"M\xfcller\"]\n{ \xe9\xff }\n@N\n\x1a":       "N",
	"vg|Cup {A|\nqx|o1|@S\nnt|\"well; 5%\n{ so|qx|c1|@S": "SS",
	"pn|md|@Snt|ask my md|pg||nt|[Deal 2]|\n% @S\n@S":    "SS",
	"a?x=%20&amp;lin=@S\n<a href=\"b?lin=@S\">":          "SS",
	"@S\n@N\n{ @E }\n@S":                                 "SNS",
	// A fault costs one board.
	"@N\n[Deal \"N:- - -\"]\n@E":                  "N!E",
	"[Deal \"N:- - - -\n[Result \"9\"]\n@E":       "!E",
	"[Deal N:- - - -]\n@E\n[Deal \"N:- - - -\"":   "!E!",
	"[Deal \"#\"]\n[Deal \"\"]\n[Deal \"#\"]\n@N": "!!!N",
	"@N\n{ never closed\n@E":                      "N!",
	"":                                            "!",
	"{ @N }":                                      "!",
}

func TestReadDeals(t *testing.T) {
	for file, want := range boardFiles {
		file = seatTags.Replace(file)
		for _, saved := range []string{file, "\uFEFF" + strings.ReplaceAll(file, "\n", "\r\n"), strings.ReplaceAll(file, "\n", "\r")} {
			seats, errs := readBoards(iotest.OneByteReader(strings.NewReader(saved)))
			assert.Equal(t, want, seats, "%q: %v", saved, errs)
			_, err := cards.ParseDeal(saved)
			assert.Equal(t, len(want) == 1 && want != "!", err == nil, "%q: %v", saved, err)
		}
	}
}

func TestReadDealsNamesTheBoardAndLine(t *testing.T) {
	for file, want := range map[string]string{
		"\uFEFF[Deal \"?\"]": `line 1, column 8, at "?": board 1: a PBN deal`,
		"@N\r\n\r\n[Board \"2\"]\r\n{é} [Deal \"N:z - - -\"]": `line 4, column 14, at "z": board 2: this is no rank`,
		"@N\r\r[Board \"17\"]\r[Deal \"N:-\r- z -\"]":         `line 5, column 3, at "z": board 2 of the file, which calls it board 17: `,
		"@N\n[Board \"17\"]\n\n[Deal \"N:\xfc\"]":             `line 4, column 10, at "\xfc": board 2: this is not UTF-8`,
		"qx|o9|@S\nqx|c9|\n\nmd|1SA|":                         `line 4, column 5, at "SA": board 2 of the file, which calls it board 9: South has 1`,
		"@N\n {":                                              `line 2, column 2, at "{": board 2: this comment has no }`,
		"\xff\xfe[\x00D\x00":                                  "save it as UTF-8",
	} {
		file = seatTags.Replace(file)
		_, errs := readBoards(strings.NewReader(file))
		require.Len(t, errs, 1, file)
		var bad *cards.ParseError
		require.ErrorAs(t, errs[0], &bad)
		require.ErrorIs(t, bad, cards.ErrInvalid)
		require.ErrorContains(t, bad, want)
		assert.True(t, strings.HasPrefix(file[bad.Offset:], bad.Text), file)
	}
}

func TestReadDealsPassesOnWhatStopsIt(t *testing.T) {
	seats, errs := readBoards(io.MultiReader(strings.NewReader(seatTags.Replace("@N md|1"+linSouth)), iotest.ErrReader(io.ErrClosedPipe)))
	assert.Equal(t, "N!", seats)
	require.ErrorIs(t, errs[0], io.ErrClosedPipe)

	seats, errs = readBoards(strings.NewReader(seatTags.Replace("md|1" + strings.Repeat(" ", 4096) + "|@S")))
	assert.Equal(t, "!S", seats)
	require.ErrorIs(t, errs[0], cards.ErrTooLarge)

	_, errs = readBoards(nil)
	require.ErrorIs(t, errs[0], cards.ErrInvalid)
}

func TestReadDealsYieldsABoardBeforeItReadsOn(t *testing.T) {
	later := strings.NewReader("\n")
	for hands, err := range cards.ReadDeals(io.MultiReader(strings.NewReader(`[Deal "`+pbnDeal+`"]`), later)) {
		require.NoError(t, err)
		assert.Equal(t, combin.Must(cards.ParseDeal(pbnDeal)), hands)
		break
	}
	assert.Equal(t, 1, later.Len())
}

func TestReadDealsKeepsNoLongText(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	file := strings.NewReader(seatTags.Replace("[" + long + ` "` + long + `"]{` + long + "}" + long + ";" + long + "\n@N"))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	seats, _ := readBoards(file)
	runtime.ReadMemStats(&after)
	assert.Equal(t, "N", seats)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(len(long)/2))
}

func FuzzReadDeals(f *testing.F) {
	for file := range boardFiles {
		f.Add(seatTags.Replace(file))
	}
	f.Fuzz(func(t *testing.T, file string) {
		var boards [][][]cards.Card
		for hands, err := range cards.ReadDeals(strings.NewReader(file)) {
			boards = append(boards, hands)
			if err == nil {
				require.NoError(t, cards.Standard().Remove(slices.Concat(hands...)...).Err())
				continue
			}
			var bad *cards.ParseError
			require.ErrorAs(t, err, &bad)
			require.True(t, strings.HasPrefix(file[bad.Offset:], strings.TrimSuffix(bad.Text, "…")), err)
			before := strings.ReplaceAll(file[:bad.Offset], "\r\n", "\n")
			require.Equal(t, 1+strings.Count(before, "\n")+strings.Count(before, "\r"), bad.Line)
		}
		require.NotEmpty(t, boards)
		if len(boards) == 1 && boards[0] != nil {
			require.Equal(t, boards[0], combin.Must(cards.ParseDeal(file)))
		}
	})
}
