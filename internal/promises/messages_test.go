package promises_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards"
	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/point24"
)

func TestMessagesMarkWhereTheyCutLongText(t *testing.T) {
	long := strings.Repeat("语", 500)
	quoted := `"` + long + `"`
	readDist := func(text string) error { return new(combin.Dist).UnmarshalJSON([]byte(text)) }
	readList := func(text string) (cards.DeckList, error) { return cards.ReadDeckList(strings.NewReader(text)) }
	readGameWith := func(key string) error {
		var form map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(combin.Must(json.Marshal(sampleGame())), &form))
		form[key] = json.RawMessage(quoted)
		return new(doudizhu.Game).UnmarshalJSON(combin.Must(json.Marshal(form)))
	}
	for want, err := range map[string]error{
		`0… is not in the family`:     errorOf(combin.Must(combin.Product(3)).Rank(make([]int, 500))),
		`语…" follows the JSON value`:  readDist(`{"version":1,"counts":[]}` + long),
		`and found "语`:                readDist(quoted),
		`unknown field "语`:            readDist(`{` + quoted + `:1}`),
		`语…" has no value`:            readDist(`{"version":1,"counts":[{"count":` + quoted + `}]}`),
		`语…", not a string of digits`: readDist(`{"version":1,"counts":[{"value":1,"count":` + quoted + `}]}`),

		`语…" is not a rank`:        new(cards.Rank).UnmarshalText([]byte(long)),
		`语…" is not a suit`:        new(cards.Suit).UnmarshalText([]byte(long)),
		`Ah…" is 500 cards`:        new(cards.Card).UnmarshalText([]byte(strings.Repeat("Ah", 500))),
		`语…": it is empty`:         errorOf(cards.Lookup(cards.NewDeck[string](), long)),
		`语…"; nearest: "Opt"`:      errorOf(cards.Lookup(cards.NewDeck("Opt"), long)),
		`"Opt"; nearest: "语`:       errorOf(cards.Lookup(cards.NewDeck(long), "Opt")),
		`not well formed`:          errorOf(readList("<cockatrice_deck>&" + long + ";")),
		`语…"; there are RLCard`:    new(doudizhu.Rules).UnmarshalText([]byte(long)),
		` …" is 2 ranks`:           new(doudizhu.Rank).UnmarshalText([]byte("3" + strings.Repeat(" ", 500) + "4")),
		`语…", and must be one of`:  readGameWith("landlord"),
		`语…", and must be a frac`:  readGameWith("holdback"),
		`x…" follows the JSON val`: new(point24.Puzzle).UnmarshalJSON([]byte("{}" + strings.Repeat("x", 500))),
	} {
		require.ErrorContains(t, err, want)
		assert.Contains(t, err.Error(), "…")
		assert.True(t, utf8.ValidString(err.Error()), want)
		assert.Less(t, len(err.Error()), 300, want)
	}
}

func TestJSONErrorsAreShortAndNameNoGoType(t *testing.T) {
	digits, word := strings.Repeat("9", 1000), `"`+strings.Repeat(`\u001b`, 1000)+`"`
	texts := []string{`[]`, `7`, word, `{` + word + `:1}`}
	for _, key := range []string{"version", "counts", "numbers", "target", "rules", "hand", "moves", "Hand", "NextSize", "Rules"} {
		for _, value := range []string{digits, word, `{}`, `true`, `[` + digits + `]`, `[[]]`, `[{` + word + `:1}]`, `[{"value":` + digits + `}]`, `[{"count":1}]`} {
			texts = append(texts, `{"version":1,"`+key+`":`+value+`}`)
		}
	}
	for _, text := range texts {
		for _, form := range []json.Unmarshaler{new(combin.Dist), new(doudizhu.Game), new(point24.Puzzle)} {
			err := form.UnmarshalJSON([]byte(text))
			require.Error(t, err, text)
			assert.Less(t, len(err.Error()), 600)
			assert.NotRegexp(t, `Go (value|struct)|of type|(combin|doudizhu|point24)\.|\x1b`, err.Error())
		}
	}
}

// A precision on a verb for text cuts it with no mark.
func TestNoFormatCutsText(t *testing.T) {
	cut, root, files := regexp.MustCompile(`%[-+#\d]*\.[\d*]+(\[\d\])?[qsv]`), os.DirFS("../.."), 0
	require.NoError(t, fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") {
			assert.Empty(t, cut.FindAllString(string(combin.Must(fs.ReadFile(root, path))), -1), "%s should use input.Clip", path)
			files++
		}
		return err
	}))
	assert.Greater(t, files, 100)
}
