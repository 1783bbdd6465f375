// Package splitmix gives random numbers that are cheap to seed and to split among jobs.
package splitmix

// Stream is SplitMix64, which costs nothing to seed for each playout.
type Stream uint64

// Uint64 returns the next number.
func (r *Stream) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	x := uint64(*r)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Float32 returns a number from 0 up to 1.
func (r *Stream) Float32() float32 { return float32(r.Uint64()>>40) / (1 << 24) }

// IntN returns a number from 0 to n-1.
func (r *Stream) IntN(n int) int { return int(r.Uint64() >> 32 * uint64(n) >> 32) }

// Branch returns a stream that depends on this one and on a number, and leaves this one as it is.
func (r Stream) Branch(n int) Stream {
	r ^= Stream(n+1) * 0xd1342543de82ef95
	return Stream(r.Uint64())
}
