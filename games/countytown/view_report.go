package countytown

import (
	"strconv"

	"github.com/sandtable-games/sandtable/game"
)

const (
	chartFights        = "fights"
	chartResults       = "results"
	chartLastTownFight = "last_town_fight"
)

var lossCharts = [...]string{China: "china_losses", Japan: "japan_losses"}

// Charts describes heat maps of fights and losses, and bars of results and of how long the town was fought over.
func (s *State) Charts() []game.Chart {
	board := s.rules.board
	_, middle := centre(board.townHex)
	var cells []game.Cell
	edge := 0.0
	// The inset comes last in reading order, and is drawn to the right of the map.
	for _, space := range inReadingOrder(board.Spaces) {
		x, y := centre(space)
		if space.OnGrid() {
			edge = max(edge, x)
		} else {
			x, y = x+edge+3, y+middle
		}
		cells = append(cells, game.Cell{Key: spaceNames[space], X: x, Y: y})
	}
	return []game.Chart{
		{Name: chartFights, Title: "Fights, by the space attacked", Cells: cells},
		{Name: lossCharts[China], Title: "Chinese units eliminated", Cells: cells},
		{Name: lossCharts[Japan], Title: "Japanese and puppet units eliminated", Cells: cells},
		{Name: chartLastTownFight, Title: "Last turn with an attack into or out of the town"},
		{Name: chartResults, Title: "Results of fights"},
	}
}

// Tally counts what a legal move would add to the Charts.
func (s *State) Tally(m game.Move, count func(chart, key string)) {
	verb, _, _ := SplitMove(m)
	if verb != Roll && verb != Disrupt && verb != resign && (verb != End || s.phase != JapanCombat && !s.goalSettled()) {
		return
	}
	next := *s
	next.Apply(m)
	if verb == Roll {
		count(chartFights, spaceNames[s.fight.target])
		count(chartResults, next.latest.result.String())
	}
	for u := range (s.onMap &^ next.onMap).All() {
		count(lossCharts[s.rules.counters[u].Side], spaceNames[s.At(u)])
	}
	if next.phase != Over {
		return
	}
	if s.lastTownFight == 0 {
		count(chartLastTownFight, "never")
	} else {
		count(chartLastTownFight, strconv.Itoa(int(s.lastTownFight)))
	}
}
