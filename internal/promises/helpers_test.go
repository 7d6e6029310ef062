package promises_test

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/reckon/reckon/cards/poker"
	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/combin/process"
)

// walkToTheEdge counts the steps from the middle of a square.
func walkToTheEdge(side int) process.Process[[2]int] {
	return process.New([2]int{side / 2, side / 2}, func(t *process.Turn, at [2]int) ([2]int, bool) {
		t.Score(1)
		at[t.Die(2)-1] += 2*t.Die(2) - 3
		return at, min(at[0], at[1]) >= 0 && max(at[0], at[1]) < side
	})
}

// pokerTable seats so many players with one range.
func pokerTable(players int, text string) poker.Table {
	return poker.Table{Players: slices.Repeat([]poker.Range{combin.Must(poker.ParseRange(text))}, players)}
}

func errorOf[T any](_ T, err error) error { return err }

func span(low, high int) (numbers []int) {
	for n := low; n <= high; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// bytesAllocatedBy counts garbage too, so it bounds the peak from above.
func bytesAllocatedBy(work func()) int64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}

// bytesInUse is all that the process has taken from the system and not given back.
func bytesInUse() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}

// keepToAGigabyte fails the test if the process passes 1 GB before it ends. A cap set
// by ulimit would also count the addresses that earlier tests have left empty.
func keepToAGigabyte(t *testing.T) {
	t.Helper()
	keepTo(t, 1_000_000<<10)
}

func keepTo(t *testing.T, bytes uint64) {
	t.Helper()
	debug.FreeOSMemory()
	done, result := make(chan struct{}), make(chan uint64)
	go func() {
		var peak uint64
		for {
			select {
			case <-done:
				result <- max(peak, bytesInUse())
				return
			case <-time.After(5 * time.Millisecond):
				peak = max(peak, bytesInUse())
			}
		}
	}()
	t.Cleanup(func() {
		close(done)
		peak := <-result
		t.Logf("%s peaked at %d MB", t.Name(), peak>>20)
		assert.Less(t, peak, bytes)
	})
}
