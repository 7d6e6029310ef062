// Package refdata gives tests the published answers that reckon is checked
// against. They belong to others and are not in the repository.
package refdata

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Read returns a file from the folder that RECKON_DATA names, and skips the
// test where that is unset.
func Read(tb testing.TB, name string) string {
	tb.Helper()
	dir := os.Getenv("RECKON_DATA")
	if dir == "" {
		tb.Skip("RECKON_DATA is not set, and this test needs " + name)
	}
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// Rows returns the fields of each line of a tab-separated file.
func Rows(tb testing.TB, name string) [][]string {
	tb.Helper()
	var rows [][]string
	for line := range strings.Lines(Read(tb, name)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows
}
