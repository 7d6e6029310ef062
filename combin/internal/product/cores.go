package product

import (
	"runtime"
	"sync"
)

// forkWords is the size from which half the work is worth a goroutine, set by
// BenchmarkBinomial in package combin.
const forkWords = 600

// Cores returns how many cores are worth using on numbers of so many words.
func Cores(words int) int {
	if words < forkWords {
		return 1
	}
	return runtime.GOMAXPROCS(0)
}

// Together runs its tasks at the same time, and waits for them all.
//
// The caller runs none itself. If it did, the scheduler would keep the last new
// goroutine for the caller's core, and hand it to an idle one only after some 60 µs.
func Together(tasks ...func()) {
	var wg sync.WaitGroup
	wg.Add(len(tasks))
	for _, task := range tasks {
		go func() {
			defer wg.Done()
			task()
		}()
	}
	wg.Wait()
}

// both runs two tasks, at the same time if there are cores for that.
func both(cores int, first, second func()) {
	if cores > 1 {
		Together(first, second)
		return
	}
	first()
	second()
}
