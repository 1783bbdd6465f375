package table

import "sync"

// couriers send views. A goroutine for each view would spend longer growing its stack than
// encoding, so one courier takes job after job. Another always stands ready while jobs wait,
// and runs as soon as a core is free or the first is held up by a slow reader.
type couriers struct {
	mu       sync.Mutex
	waiting  []*Watcher
	standing bool // a courier has been started and has not yet taken a job
}

func (c *couriers) add(w *Watcher) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiting = append(c.waiting, w)
	c.standBy()
}

func (c *couriers) standBy() {
	if !c.standing && len(c.waiting) > 0 {
		c.standing = true
		go c.deliver()
	}
}

func (c *couriers) deliver() {
	for w := c.next(true); w != nil; w = c.next(false) {
		w.drain()
	}
}

func (c *couriers) next(fresh bool) (w *Watcher) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if fresh {
		c.standing = false
	}
	if len(c.waiting) > 0 {
		w, c.waiting[0] = c.waiting[0], nil
		c.waiting = c.waiting[1:]
		c.standBy()
	}
	return w
}
