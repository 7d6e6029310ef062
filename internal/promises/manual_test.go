package promises_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/reckon/reckon/cards/doudizhu"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/diamond"
)

var redraw = flag.Bool("redraw", false, "rewrite the pictures in docs")

// manual returns the text of each page, by its path.
func manual() map[string]string {
	pages := map[string]string{}
	for _, path := range append(combin.Must(filepath.Glob("../../docs/*.md")), "../../README.md") {
		pages[path] = string(combin.Must(os.ReadFile(path)))
	}
	return pages
}

// Each Go block is a whole program, and the text block after it is its output.
// Linking takes most of a second, so they are built as one: each main gets a
// number, and no two may declare the same name.
func TestManualProgramsRun(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the compiler")
	}
	const separator = "\f"
	var files, pages, outputs []string
	dir, calls := t.TempDir(), ""
	write := func(name, source string) {
		path := filepath.Join(dir, name+".go")
		require.NoError(t, os.WriteFile(path, []byte(source), 0o600))
		files = append(files, path)
	}
	block := regexp.MustCompile("(?s)```go\n(.*?)```\n(?:\n```text\n(.*?)```)?")
	for path, page := range manual() {
		for _, match := range block.FindAllStringSubmatch(page, -1) {
			name := fmt.Sprint(strings.TrimSuffix(filepath.Base(path), ".md"), len(files))
			write(name, strings.Replace(match[1], "func main()", "func "+name+"()", 1))
			calls += fmt.Sprintf("%s(); fmt.Print(%q)\n", name, separator)
			pages, outputs = append(pages, path), append(outputs, match[2])
		}
	}
	require.NotEmpty(t, pages)
	write("main", "package main\nimport \"fmt\"\nfunc main() {\n"+calls+"}\n")

	all, err := exec.CommandContext(t.Context(), "go", append([]string{"run"}, files...)...).CombinedOutput()
	require.NoError(t, err, "%s", all)
	printed := strings.Split(string(all), separator)
	require.Len(t, printed, len(pages)+1)
	for i, page := range pages {
		assert.Equal(t, outputs[i], printed[i], page)
	}
}

func TestManualLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`(?:\]\(|src=")([^)"#:]+)[)"#]`)
	links := 0
	for path, page := range manual() {
		for _, match := range link.FindAllStringSubmatch(page, -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(path), match[1]))
			require.NoError(t, err, path)
			links++
		}
	}
	assert.Positive(t, links)
}

func TestManualPicturesAreCurrent(t *testing.T) {
	bombs := combin.Must(doudizhu.Deck().Deal(17).Venn(t.Context(), doudizhu.Quads().AtLeast(1), doudizhu.Rocket()))
	for path, picture := range map[string]string{
		"../../docs/bombs.svg": bombs.SVG("Bombs in 17 cards", "an ordinary bomb", "the rocket"),
		"../../docs/pile.svg":  combin.Must(combin.Must(diamond.NewPile(77)).SVG("77 diamonds")),
	} {
		if *redraw {
			require.NoError(t, os.WriteFile(path, []byte(picture), 0o600))
		}
		assert.Equal(t, picture, string(combin.Must(os.ReadFile(path))), "run this test with -redraw")
	}
}
