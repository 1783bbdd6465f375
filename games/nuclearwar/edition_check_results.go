package nuclearwar

import (
	"fmt"
	"slices"
)

var (
	sumMissing  = phrases.Add("fault.sum_missing", "N6", "the dice sum {{sum}} has no result; add it to one result's sums")
	sumTwice    = phrases.Add("fault.sum_twice", "N6", "the dice sum {{sum}} already gives {{result}}; remove it from one of the two")
	pairMissing = phrases.Add("fault.pair_missing", "N6", "the dice {{first}} and {{second}} have no result; add them to one result's pairs")
	pairTwice   = phrases.Add("fault.pair_twice", "N6", "the dice {{first}} and {{second}} already give {{result}}; remove them from one of the two")
	noShares    = phrases.Add("fault.no_shares", "N6", "the spinner has nowhere to stop; give at least one result a share")
)

// checkResults checks the result table, and fills in how r reads it.
func (c *checker) checkResults(r *rules) {
	if len(c.Results) > maxResults {
		c.faults.Add(tooMany("number", len(c.Results), "most", maxResults), "results")
		return
	}
	seen := map[string]string{}
	r.weights = make([]int, len(c.Results))
	for i, result := range c.Results {
		c.checkID(result.ID, result.Names, fmt.Sprintf("results[%d]", i), seen)
		c.within(result.Times, 0, maxTimes, "results[%d].times", i)
		c.within(result.Add, -maxFigure, maxFigure, "results[%d].add", i)
		if c.within(result.Share, 0, maxFigure, "results[%d].share", i) && r.spinner {
			r.weights[i] = result.Share
		}
	}
	switch c.Chance {
	case "dice":
		c.readSums(r)
	case "pairs":
		c.readPairs(r)
	case "spinner":
		if !slices.ContainsFunc(c.Results, func(result resultDraft) bool { return result.Share != 0 }) {
			c.faults.Add(noShares(), "results")
		}
	default:
		c.faults.Add(notAmong("word", c.Chance, "choices", "dice, pairs, spinner"), "chance")
	}
	for _, weight := range r.weights {
		r.totalWeight += weight
	}
	if r.totalWeight > 0 {
		for i := range c.Results {
			c.chances = append(c.chances, r.chanceOf(i))
		}
	}
}

func (r *rules) setRoll(first, second, result int) {
	r.rolled[first-1][second-1] = uint8(result)
	r.weights[result]++
}

func (c *checker) readSums(r *rules) {
	results := map[int]int{}
	for i, result := range c.Results {
		for j, sum := range result.Sums {
			if other, taken := results[sum]; taken {
				c.faults.Add(sumTwice("sum", sum, "result", c.Results[other].ID), "results[%d].sums[%d]", i, j)
			} else if c.within(sum, 2, 2*dieFaces, "results[%d].sums[%d]", i, j) {
				results[sum] = i
			}
		}
	}
	for sum := 2; sum <= 2*dieFaces; sum++ {
		result, ok := results[sum]
		if !ok {
			c.faults.Add(sumMissing("sum", sum), "results")
			continue
		}
		for first := max(1, sum-dieFaces); first <= min(dieFaces, sum-1); first++ {
			r.setRoll(first, sum-first, result)
		}
	}
}

// pairsFor returns the pairs under which a throw's result is looked for, in order: its own, then its reverse.
func pairsFor(first, second int) [][2]int {
	return slices.Compact([][2]int{{first, second}, {second, first}})
}

func (c *checker) readPairs(r *rules) {
	results := map[[2]int]int{}
	for i, result := range c.Results {
		for j, pair := range result.Pairs {
			if other, taken := results[pair]; taken {
				c.faults.Add(pairTwice("first", pair[0], "second", pair[1], "result", c.Results[other].ID), "results[%d].pairs[%d]", i, j)
			} else if c.within(pair[0], 1, dieFaces, "results[%d].pairs[%d]", i, j) && c.within(pair[1], 1, dieFaces, "results[%d].pairs[%d]", i, j) {
				results[pair] = i
			}
		}
	}
	listed := func(pair [2]int) bool {
		_, ok := results[pair]
		return ok
	}
	for first := 1; first <= dieFaces; first++ {
		for second := 1; second <= dieFaces; second++ {
			pairs := pairsFor(first, second)
			if i := slices.IndexFunc(pairs, listed); i >= 0 {
				r.setRoll(first, second, results[pairs[i]])
			} else if first <= second {
				c.faults.Add(pairMissing("first", first, "second", second), "results")
			}
		}
	}
}
