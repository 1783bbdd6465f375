package coach

import "math"

// Samples holds a seat's chance to win at the end of each of some playouts.
type Samples []float64

// Mean returns their average.
func (s Samples) Mean() (mean float64) {
	for _, sample := range s {
		mean += sample
	}
	return mean / float64(max(len(s), 1))
}

// Lead returns by how much they beat others that met the same luck, and the standard error of that.
func (s Samples) Lead(others Samples) (lead, standardError float64) {
	var squares float64
	for i := range s {
		difference := s[i] - others[i]
		lead, squares = lead+difference, squares+difference*difference
	}
	n := float64(max(len(s), 1))
	lead /= n
	return lead, math.Sqrt(max(squares/n-lead*lead, 0) / max(n-1, 1))
}
