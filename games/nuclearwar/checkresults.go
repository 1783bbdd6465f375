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
	killsNobody = phrases.Add("fault.kills_nobody", "N8", "this deck can kill nobody, so a game would never end; add a warhead that kills and a carrier that lifts it")
	endlessWar  = phrases.Add("fault.endless_war", "N8", "in war this deck can kill nobody, so a war would never end; give a warhead kills, or a result a loss")
	outgrows    = phrases.Add("fault.outgrows", "N8", "secrets add {{gain}} million people each time through the deck, and it can kill only about {{loss}} million, so a game might never end; lower the gains")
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
	for first := 1; first <= dieFaces; first++ {
		for second := 1; second <= dieFaces; second++ {
			if result, ok := results[[2]int{first, second}]; ok {
				r.setRoll(first, second, result)
			} else if result, ok := results[[2]int{second, first}]; ok {
				r.setRoll(first, second, result)
			} else if first <= second {
				c.faults.Add(pairMissing("first", first, "second", second), "results")
			}
		}
	}
}

// menace is what one pass through a deck can do to the players.
type menace struct {
	// attacks is set if any warhead has a carrier, so that a war can start.
	attacks bool
	// inWar and inPeace are set if anything takes people from a player then.
	inWar, inPeace bool
	// gain is the people that come into the game, and loss about how many can leave it.
	gain, loss float64
}

// checkEnding refuses a deck with which a game could come to a point where it cannot end.
func (c *checker) checkEnding(entries []entry) {
	if c.chances == nil || len(entries) > maxKinds {
		return
	}
	entries = slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.Copies <= 0 })
	var m menace
	c.weighAttacks(&m, entries)
	for _, e := range entries {
		lasts := e.Class == Secret && !e.PeaceOnly
		people := float64(e.Copies) * float64(e.Amount)
		switch {
		case e.Effect == Gain:
			m.gain += people
		case e.Amount > 0:
			m.inPeace, m.inWar = true, m.inWar || lasts
			if (e.Effect == Kill || e.Effect == Lose) && (lasts || !m.attacks) {
				m.loss += people
			}
		}
	}
	switch {
	case !m.inWar && !m.inPeace:
		c.faults.Add(killsNobody(), "warheads")
	case !m.inWar && m.attacks:
		c.faults.Add(endlessWar(), "warheads")
	case m.gain > 0 && m.gain >= m.loss:
		c.faults.Add(outgrows("gain", int64(m.gain), "loss", int64(m.loss)), "secrets")
	}
}

// weighAttacks adds the warheads that a carrier lifts, as far as there are carriers to go round.
func (c *checker) weighAttacks(m *menace, entries []entry) {
	var capacity int
	var carriers, warheads, loss float64
	for _, e := range entries {
		if e.Class == Carrier {
			capacity, carriers = max(capacity, e.Capacity), carriers+float64(e.Copies)
		}
	}
	for _, e := range entries {
		if e.Class != Warhead || e.Megatons > capacity {
			continue
		}
		m.attacks, warheads = true, warheads+float64(e.Copies)
		for i, result := range c.Results {
			toll := c.toll(&e.Card, result, c.chances[i])
			m.inWar = m.inWar || toll.Chance > 0 && (toll.Loss > 0 || toll.Doomsday)
			loss += float64(e.Copies) * toll.Chance * float64(toll.Loss)
		}
	}
	if m.attacks {
		m.loss += loss * min(1, carriers/warheads)
	}
}
