// Package examples works whole problems with reckon. It exports nothing: its
// examples are the content. For a guided tour of three classic problems, run
//
//	go test ./examples -run Tour -v
package examples
