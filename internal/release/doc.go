// Package release holds the tests of promises that span every package: no
// panics, prompt cancellation, safe sharing, stated limits, stored forms that
// keep opening, and a README that runs.
package release
