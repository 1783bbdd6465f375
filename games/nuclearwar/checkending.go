package nuclearwar

import "slices"

var (
	killsNobody = phrases.Add("fault.kills_nobody", "N8", "this deck can kill nobody, so a game would never end; add a warhead that kills and a carrier that lifts it")
	endlessWar  = phrases.Add("fault.endless_war", "N8", "in war this deck can kill nobody, so a war would never end; give a warhead kills, or a result a loss")
	outgrows    = phrases.Add("fault.outgrows", "N8", "secrets add {{gain}} million people each time through the deck, and it can kill only about {{loss}} million, so a game might never end; lower the gains")
	tooSlow     = phrases.Add("fault.too_slow", "N8", "this deck needs over {{most}} moves to get through {{people}} million people; lower the population or raise the kills")
)

const (
	// longestGame is the most moves that a record holds.
	longestGame = 20_000
	// movesPerCard is what a card costs at the least: it is drawn and it is played.
	movesPerCard = 2
)

// menace is what one pass through a deck can do to the players.
type menace struct {
	// attacks is set if any warhead has a carrier, so that a war can start.
	attacks bool
	// inWar and inPeace are set if anything takes people from a player then.
	inWar, inPeace bool
	// gain is the people that come into the game, and loss about how many can leave it.
	gain, loss float64
	// moved is the people that other cards take from one player, and cards the size of the deck.
	moved, cards float64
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
		m.cards += float64(e.Copies)
		switch {
		case e.Effect == Gain:
			m.gain += people
		case e.Amount > 0:
			m.inPeace, m.inWar = true, m.inWar || lasts
			if (e.Effect == Kill || e.Effect == Lose) && (lasts || !m.attacks) {
				m.loss += people
			} else {
				m.moved += people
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
	case len(c.faults) == 0 && c.peopleInPlay()*movesPerCard*m.cards > longestGame*(m.loss+m.moved-m.gain):
		c.faults.Add(tooSlow("most", longestGame, "people", int64(c.peopleInPlay())), "population")
	}
}

// peopleInPlay returns how many people are dealt on average, at the table that is dealt the most.
func (d *draft) peopleInPlay() float64 {
	var people, cards, dealt float64
	for _, card := range d.Population {
		people, cards = people+float64(card.Value)*float64(card.Copies), cards+float64(card.Copies)
	}
	for i, each := range d.Deal {
		dealt = max(dealt, float64(each)*float64(i+fewestPlayers))
	}
	return people / max(cards, 1) * dealt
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
