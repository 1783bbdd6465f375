package document

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known word that is the fewest edits from word, or "" if none is known.
func Nearest(word string, known []string) string {
	word = forComparison(word)
	nearest, least := "", 0
	for i, candidate := range known {
		other := forComparison(candidate)
		distance := 2 * levenshtein.ComputeDistance(word, other)
		if first, _ := utf8.DecodeRuneInString(other); strings.HasPrefix(word, string(first)) {
			distance-- // the first letter is seldom the wrong one
		}
		if i == 0 || distance < least {
			nearest, least = candidate, distance
		}
	}
	return nearest
}

// Alike reports whether word could be a slip for known.
func Alike(word, known string) bool {
	return levenshtein.ComputeDistance(forComparison(word), known) <= 2
}

// forComparison cuts a word before folding it, so that a file of huge words costs no more than any other.
func forComparison(word string) string {
	const longest = 32
	letters := []rune(word[:min(len(word), longest*utf8.UTFMax)])
	return Fold(string(letters[:min(len(letters), longest)]))
}
