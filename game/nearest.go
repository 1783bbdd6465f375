package game

import "github.com/sandtable-games/sandtable/internal/document"

// Nearest returns the known word that is most like word, for a refusal or a fault that asks
// "did you mean…?". It returns "" if none is known.
func Nearest(word string, known []string) string { return document.Nearest(word, known) }
