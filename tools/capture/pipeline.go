package capture

import (
	"runtime"
	"sync"
)

// maxWorkers bounds memory. One console can't feed more than this.
const maxWorkers = 8

// pipeline compresses pictures on all cores and writes them in order. A Job is
// one picture's input, scratch space and output, and is used again and again.
type pipeline[Job any] struct {
	compress func(*Job)
	write    func(*Job) error
	inline   bool // compress on the caller's goroutine
	slots    []slot[Job]
	next     int
}

type slot[Job any] struct {
	job     Job
	pending bool // started, and not yet written
	done    sync.WaitGroup
}

func newPipeline[Job any](options Options, compress func(*Job), write func(*Job) error) *pipeline[Job] {
	workers := min(runtime.GOMAXPROCS(0), maxWorkers)
	if options.Background {
		workers = 1
	}
	return &pipeline[Job]{compress: compress, write: write, inline: workers == 1, slots: make([]slot[Job], 2*workers)}
}

// take returns the job to fill in next, after writing what it last held. The
// job that was started last is never the one that is written.
func (p *pipeline[Job]) take() (*Job, error) {
	s := &p.slots[p.next]
	if !s.pending {
		return &s.job, nil
	}
	s.done.Wait()
	s.pending = false
	return &s.job, p.write(&s.job)
}

// start compresses the job that take returned.
func (p *pipeline[Job]) start() {
	s := &p.slots[p.next]
	p.next = (p.next + 1) % len(p.slots)
	s.pending = true
	if p.inline {
		p.compress(&s.job)
		return
	}
	s.done.Go(func() { p.compress(&s.job) })
}

// drain writes every job that was started.
func (p *pipeline[Job]) drain() error {
	for range p.slots {
		if _, err := p.take(); err != nil {
			return err
		}
		p.next = (p.next + 1) % len(p.slots)
	}
	return nil
}

func (p *pipeline[Job]) release() {
	for i := range p.slots {
		p.slots[i].done.Wait()
	}
}
