package table

import (
	"sync"
	"time"
)

// sendBatch is the most views that are prepared before they are sent. A system call leaves the
// processor's caches cold, so a busy server does better by not taking the two in turns.
const sendBatch = 64

// senderLinger is how long a sender with no job waits for one, and so keeps the stack that it has grown.
const senderLinger = time.Second

// sendQueue prepares and sends views. A goroutine for each view would spend longer growing its stack than
// encoding, so one sender takes job after job. Another always stands ready while jobs wait,
// and runs as soon as a core is free or the first is held up by a slow reader.
type sendQueue struct {
	mu         sync.Mutex
	waiting    []*Watcher
	prepared   []*Watcher
	flushing   bool // the prepared views go before any more are made
	idleSender bool // a sender has been started and has not yet taken a job
	wake       chan struct{}
}

func (q *sendQueue) add(w *Watcher) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, w)
	q.startSender()
}

func (q *sendQueue) startSender() {
	if q.idleSender || len(q.waiting)+len(q.prepared) == 0 {
		return
	}
	if q.idleSender = true; q.wake == nil {
		q.wake = make(chan struct{})
	}
	select {
	case q.wake <- struct{}{}:
	default:
		go q.runSender()
	}
}

func (q *sendQueue) runSender() {
	for linger := time.NewTimer(senderLinger); ; {
		q.work()
		linger.Reset(senderLinger)
		select {
		case <-q.wake:
		case <-linger.C:
			return
		}
	}
}

func (q *sendQueue) work() {
	for w, prepared := q.next(true, nil); w != nil; {
		if prepared {
			w.sendPrepared()
			w = nil
		} else {
			w.prepareNext()
		}
		w, prepared = q.next(false, w)
	}
}

// next takes in a watcher whose view has just been prepared, if there is one, and returns the next job.
func (q *sendQueue) next(fresh bool, done *Watcher) (w *Watcher, prepared bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if fresh {
		q.idleSender = false
	}
	if done != nil {
		q.prepared = append(q.prepared, done)
	}
	q.flushing = len(q.prepared) > 0 && (q.flushing || len(q.prepared) >= sendBatch || len(q.waiting) == 0)
	jobs := &q.waiting
	if q.flushing {
		jobs = &q.prepared
	}
	if len(*jobs) > 0 {
		w, (*jobs)[0] = (*jobs)[0], nil
		*jobs = (*jobs)[1:]
		q.startSender()
	}
	return w, q.flushing
}
