//go:build !seeded

// Package testseed makes dice and bots repeat themselves, in a program built with the tag "seeded" for the
// browser tests. A released program holds none of that code, so no flag, variable or request can reach it.
package testseed

// Value is the seed, or "" for real chance.
const Value = ""
