package table

// serialTask is work on a table that runs in one goroutine at a time, and again if it was asked for meanwhile.
type serialTask struct{ running, wanted bool }

// start asks for a task to be done. The table stays in memory until it is.
func (t *table) start(task *serialTask, work func(*table)) {
	t.mu.Lock()
	running := task.running
	task.running, task.wanted = true, true
	t.mu.Unlock()
	if running {
		return
	}
	held := t.manager.hold(t.id)
	t.manager.spawn(func() {
		defer held.release()
		for t.again(task) {
			t.runRecovered(work)
		}
	})
}

func (t *table) again(task *serialTask) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	task.running, task.wanted = task.wanted && t.manager.ctx.Err() == nil, false
	return task.running
}

// runRecovered does work on a table outside any request, and outlives its panic.
func (t *table) runRecovered(work func(*table)) {
	defer t.manager.recoverPanic(t.id)
	work(t)
}
