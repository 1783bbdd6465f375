package table

import "sync"

// sendQueue sends views. A goroutine for each view would spend longer growing its stack than
// encoding, so one sender takes job after job. Another always stands ready while jobs wait,
// and runs as soon as a core is free or the first is held up by a slow reader.
type sendQueue struct {
	mu         sync.Mutex
	waiting    []*Watcher
	idleSender bool // a sender has been started and has not yet taken a job
}

func (q *sendQueue) add(w *Watcher) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, w)
	q.startSender()
}

func (q *sendQueue) startSender() {
	if !q.idleSender && len(q.waiting) > 0 {
		q.idleSender = true
		go q.deliver()
	}
}

func (q *sendQueue) deliver() {
	for w := q.next(true); w != nil; w = q.next(false) {
		w.drain()
	}
}

func (q *sendQueue) next(fresh bool) (w *Watcher) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if fresh {
		q.idleSender = false
	}
	if len(q.waiting) > 0 {
		w, q.waiting[0] = q.waiting[0], nil
		q.waiting = q.waiting[1:]
		q.startSender()
	}
	return w
}
