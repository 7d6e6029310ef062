package diamond_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/diamond"
	"github.com/reckon/reckon/internal/input"
	"github.com/reckon/reckon/internal/refdata"
)

func solve(in string) (string, error) {
	var out strings.Builder
	err := diamond.SolveCases(&out, strings.NewReader(in))
	return out.String(), err
}

func TestCodeJam(t *testing.T) {
	for _, name := range []string{"codejam/sample", "codejam/ts1"} {
		got := strings.Fields(combin.Must(solve(refdata.Read(t, name+".in"))))
		want := strings.Fields(refdata.Read(t, name+".ans"))
		require.NotEmpty(t, want)
		require.Len(t, got, len(want))
		for i := 0; i < len(want); i += 3 {
			assert.Equal(t, want[i:i+2], got[i:i+2])
			assert.InDelta(t, combin.Must(strconv.ParseFloat(want[i+2], 64)), combin.Must(strconv.ParseFloat(got[i+2], 64)), 1e-6)
		}
	}
}

var sameCases = []string{
	"3\n11 -3 1\n35 2 6\n35 8 0\n",
	"\uFEFF3\r\n11 -3 1\r\n35 2 6\r\n35 8 0",
	"\n 3 \r\r11\t-3\u00a01\r35  2 6 \r35 8 0\r\r",
	"３\n１１　−３　１\n35 +2 6\n35 8 0",
}

func TestCasesAsPeopleSaveThem(t *testing.T) {
	for _, in := range sameCases {
		// 1/128 and 127/128 are ties, which go to even.
		assert.Equal(t, "Case #1: 0.812500\nCase #2: 0.007812\nCase #3: 0.992188\n", combin.Must(solve(in)), "%q", in)
	}
}

func TestBadCases(t *testing.T) {
	for _, c := range []struct {
		in           string
		line, offset int
		text, cause  string
	}{
		{"", 1, 0, "", "empty"},
		{"Diamonds\n1\n1 0 0", 1, 0, "Diamonds", "title"},
		{"1 0 0", 1, 0, "1 0 0", "number of cases"},
		{"\n2\n1 0 0", 2, 1, "2", "1 cases follow"},
		{"1\n1 0 0\n1 0 0", 1, 0, "1", "2 cases follow"},
		{"1\r\n\r\n1 0", 3, 5, "1 0", "three whole numbers"},
		{"1\r1 0 0.5", 2, 2, "1 0 0.5", "three whole numbers"},
		{"1\n-1 0 0", 2, 2, "-1 0 0", "negative"},
		{"1\n1 99999999999999999999 0", 2, 4, "99999999999999999999", "does not fit"},
		{"\xff\xfe1\x00", 1, 0, "\xff", "UTF-8"},
		{"1\x00\n\x00", 1, 1, "\x00", "UTF-8"},
	} {
		out, err := solve(c.in)
		var bad *diamond.ParseError
		require.ErrorAs(t, err, &bad, "%q", c.in)
		require.ErrorIs(t, err, diamond.ErrInvalid)
		assert.Equal(t, c.line, bad.Line, "%q", c.in)
		assert.Equal(t, c.text, bad.Text)
		assert.Equal(t, c.offset, bad.Offset, "%q", c.in)
		assert.Contains(t, err.Error(), c.cause)
		assert.Empty(t, out)
	}
}

func FuzzSolveCases(f *testing.F) {
	for _, in := range slices.Concat(sameCases, []string{"0", "2\n1 0 0", "1\n9223372036854775807 -9223372036854775808 0"}) {
		f.Add(in)
	}
	f.Fuzz(func(t *testing.T, in string) {
		out, err := solve(in)
		if err != nil {
			require.True(t, errors.Is(err, diamond.ErrInvalid) || errors.Is(err, diamond.ErrTooLarge), err)
			return
		}
		lines := 0
		for line := range input.Lines(in) {
			lines += min(len(line.Text), 1)
		}
		require.Equal(t, lines-1, strings.Count(out, "\n"), "each line after the first has an answer")
		require.Regexp(t, `^(Case #\d+: (0\.\d{6}|1\.0{6})\n)*$`, out)
	})
}
