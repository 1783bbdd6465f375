//go:build seeded

package testseed

import (
	"cmp"
	"os"
)

// Value is the seed.
var Value = cmp.Or(os.Getenv("SANDTABLE_TEST_SEED"), "1")
