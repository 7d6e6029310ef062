package release_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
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
func TestManualProgramsRun(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the compiler")
	}
	block := regexp.MustCompile("(?s)```go\n(.*?)```\n(?:\n```text\n(.*?)```)?")
	programs := 0
	for path, page := range manual() {
		for _, match := range block.FindAllStringSubmatch(page, -1) {
			program := filepath.Join(t.TempDir(), "main.go")
			require.NoError(t, os.WriteFile(program, []byte(match[1]), 0o600))
			output, err := exec.CommandContext(t.Context(), "go", "run", program).CombinedOutput()
			require.NoError(t, err, "%s: %s", path, output)
			assert.Equal(t, match[2], string(output), path)
			programs++
		}
	}
	assert.Positive(t, programs)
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
