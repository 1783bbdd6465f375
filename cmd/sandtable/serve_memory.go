package main

import "runtime"

// heapFloor is how much garbage may gather between collections, however small the live heap.
// Each collection walks, and often shrinks, the stack of every connection.
const heapFloor = 32 << 20

// raiseHeapFloor holds memory that the collector counts but that is never touched, until release is called.
// Unlike a higher GOGC, it does not multiply the memory of a server with many tables.
func raiseHeapFloor() (release func()) {
	ballast := make([]byte, heapFloor)
	return func() { runtime.KeepAlive(ballast) }
}
