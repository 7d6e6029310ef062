package budget

import (
	"runtime/debug"
	"runtime/metrics"
)

// Go lets its heap grow to twice what was live before it collects, and a large array may then come on
// top, beside freed ones that are too small to reuse. That can pass what is promised: 2.5 times the
// budget. So a computation that is about to pass that asks for a collection itself.

const (
	leastWatched = 64 << 20 // the least budget that the promise is for
	watchWork    = 5_000_000
	ceiling      = 2.2 // times the budget, which leaves room for what comes between two looks
	busy         = 1.6 // times the budget; a process that has so much live is doing other things
)

// makeRoom collects garbage, if the process would otherwise pass the ceiling with so many more bytes.
func (m *Meter) makeRoom(bytes int64) {
	m.large = m.large || m.limit-m.Free()+bytes > m.watched/8
	if m.watched < leastWatched || !m.large {
		return
	}
	budget := float64(m.watched)
	if taken, live := memory(); taken+float64(bytes) < ceiling*budget || live > busy*budget {
		return
	}
	debug.FreeOSMemory()
	if taken, _ := memory(); taken > busy*budget {
		m.watched = 0
	}
}

// memory returns what the process has from the system, and what was live at the last collection.
func memory() (taken, live float64) {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}, {Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	return float64(samples[0].Value.Uint64() - samples[1].Value.Uint64()), float64(samples[2].Value.Uint64())
}
