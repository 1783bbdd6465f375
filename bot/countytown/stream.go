package countytown

// stream is SplitMix64, which costs nothing to seed for each playout.
type stream uint64

func (r *stream) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	x := uint64(*r)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// unit returns a number from 0 up to 1.
func (r *stream) unit() float32 { return float32(r.next()>>40) / (1 << 24) }

// below returns a number from 0 to n-1.
func (r *stream) below(n int) int { return int(r.next() >> 32 * uint64(n) >> 32) }

// branch returns a stream that depends on this one and on a number, and leaves this one as it is.
func (r stream) branch(n int) stream {
	r ^= stream(n+1) * 0xd1342543de82ef95
	return stream(r.next())
}
