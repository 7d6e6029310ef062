package release_test

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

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
		assert.Less(t, peak, uint64(1_000_000<<10))
	})
}
