package discord

import (
	"runtime"
	"sync/atomic"
)

// maxIdleWorkers covers the commands that are usually in flight.
const maxIdleWorkers = 64

// workers run tasks at once, each on a goroutine that has run one before if there is one
// free. Growing the stacks of new ones took 6% of the processor in BenchmarkServe.
type workers struct {
	tasks chan func()
	idle  atomic.Int32
	// stop ends the idle goroutines.
	stop <-chan struct{}
}

func newWorkers(stop <-chan struct{}) *workers { return &workers{tasks: make(chan func()), stop: stop} }

func (w *workers) run(task func()) {
	select {
	case w.tasks <- task:
	default:
		go w.work(task)
	}
}

// work runs tasks for as long as the goroutine is needed. The collector halves a stack of which under a quarter
// is in use, as it is between tasks, and the next task grows it again. The keel keeps that quarter filled.
func (w *workers) work(task func()) {
	var keel [8 << 10]byte
	for ; task != nil; task = w.next() {
		task()
	}
	runtime.KeepAlive(&keel)
}

// next waits for another task. It returns nil if the goroutine is not needed.
func (w *workers) next() (task func()) {
	defer w.idle.Add(-1)
	if w.idle.Add(1) <= maxIdleWorkers {
		select {
		case task = <-w.tasks:
		case <-w.stop:
		}
	}
	return task
}
