package wire

import (
	"sync"
	"sync/atomic"
)

// maxPackets is how many packets may wait. More would be stale when they arrived.
const maxPackets = 256

// Outbox holds the frames that wait for a socket, so that no sender waits for a
// slow reader. Frames that wait together leave in one batch. Any goroutine can use it.
type Outbox struct {
	wake  chan struct{}
	total *atomic.Int64

	mutex         sync.Mutex
	batches       [][]byte
	spare         []byte // an empty batch, to save an allocation
	size, packets int
	closed        bool
}

// NewOutbox returns an outbox that counts its bytes in total, which others may share.
func NewOutbox(total *atomic.Int64) *Outbox {
	return &Outbox{wake: make(chan struct{}, 1), total: total}
}

// Add copies a frame in, unless the outbox is closed or it is a packet too many.
func (o *Outbox) Add(frame Frame) {
	const maxHeader = 9
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.closed || frame.Kind == Packet && o.packets >= maxPackets {
		return
	}
	if frame.Kind == Packet {
		o.packets++
	}
	if len(o.batches) == 0 || len(o.batches[len(o.batches)-1])+maxHeader+len(frame.Data) > MaxBatch {
		o.batches, o.spare = append(o.batches, o.spare), nil
	}
	last := &o.batches[len(o.batches)-1]
	before := len(*last)
	*last = frame.Append(*last)
	o.count(len(*last) - before)
	o.signal()
}

// Size returns the number of bytes that wait.
func (o *Outbox) Size() int {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.size
}

// Close takes no more frames. Those that wait are still written.
func (o *Outbox) Close() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.closed = true
	o.signal()
}

// Drain writes batches as they come, until the outbox is closed and empty or a
// write fails, which closes it. Write mustn't keep its argument.
func (o *Outbox) Drain(write func(batch []byte) error) {
	var batches [][]byte
	for closed := false; !closed; {
		<-o.wake
		o.mutex.Lock()
		batches, o.batches, o.packets, closed = o.batches, batches[:0], 0, o.closed
		o.mutex.Unlock()
		for i, batch := range batches {
			err := write(batch)
			batches[i] = nil
			o.mutex.Lock()
			o.count(-len(batch))
			if cap(batch) <= 1<<10 {
				o.spare = batch[:0]
			}
			if err != nil {
				o.closed, o.batches = true, nil
				o.count(-o.size)
				o.mutex.Unlock()
				return
			}
			o.mutex.Unlock()
		}
	}
}

func (o *Outbox) count(bytes int) {
	o.size += bytes
	o.total.Add(int64(bytes))
}

func (o *Outbox) signal() {
	select {
	case o.wake <- struct{}{}:
	default:
	}
}
