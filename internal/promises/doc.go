// Package promises tests what every package of the module promises, with a file for
// each promise: no panics, stopping at a context's end, safe sharing, stated limits,
// stored forms that keep opening, safe messages, and a manual whose programs run.
package promises
