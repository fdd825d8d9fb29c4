package session

import (
	"context"
	"sync"
	"sync/atomic"
)

// Jobs are the files being written in the background. They outlive a session.
type Jobs struct {
	ctx     context.Context
	cancel  context.CancelFunc
	pending atomic.Int32
	// Quick writes don't wait behind recordings. Each lane keeps its order.
	writes, recordings lane
}

// lane runs jobs one after another.
type lane struct {
	last chan struct{} // closed when the last job has ended
	all  sync.WaitGroup
}

// NewJobs returns an empty set of jobs.
func NewJobs() *Jobs {
	ctx, cancel := context.WithCancel(context.Background())
	return &Jobs{ctx: ctx, cancel: cancel}
}

// Busy reports whether any job has yet to end.
func (j *Jobs) Busy() bool { return j.pending.Load() > 0 }

// Cancel gives up the recordings. They leave no file.
func (j *Jobs) Cancel() { j.cancel() }

// Wait waits until every job has ended.
func (j *Jobs) Wait() {
	j.finishWrites()
	j.recordings.all.Wait()
}

func (j *Jobs) finishWrites() { j.writes.all.Wait() }

func (j *Jobs) write(job func()) { j.add(&j.writes, job) }

func (j *Jobs) record(job func(context.Context)) { j.add(&j.recordings, func() { job(j.ctx) }) }

func (j *Jobs) add(l *lane, job func()) {
	before, done := l.last, make(chan struct{})
	l.last = done
	j.pending.Add(1)
	l.all.Go(func() {
		if before != nil {
			<-before
		}
		job()
		j.pending.Add(-1)
		close(done)
	})
}
