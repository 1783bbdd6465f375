// Package yield lets long work share a browser's one thread. There Go preempts nothing and fires no timer
// while a goroutine computes, so a search would overrun its deadline, and every call would wait for it.
package yield
