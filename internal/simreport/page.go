package simreport

import (
	_ "embed" // the page's template
	"fmt"
	"html/template"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/sandtable-games/sandtable/sim"
)

//go:embed page.html
var pageHTML string

var page = template.Must(template.New("page").Funcs(template.FuncMap{
	"percent": percent,
	"width":   func(low, high float64) string { return percent(high - low) },
}).Parse(pageHTML))

type bars struct {
	Title string
	Rows  []row
}

type column struct {
	Label  string
	Count  int64
	Height float64
}

type heatMap struct {
	Title, ViewBox string
	Hexes          []hexagon
}

type hexagon struct {
	Key   string
	X, Y  float64
	Count int64
	Heat  float64
}

// Page writes one self-contained HTML page of charts.
func Page(w io.Writer, r *sim.Result) error {
	data := struct {
		*sim.Result
		Title   string
		Bars    []bars
		Lengths []column
		Maps    []heatMap
	}{Result: r, Title: title(r), Lengths: lengthColumns(r.Length.Histogram)}
	data.Bars = []bars{{"Wins by seat", seatRows(r)}}
	if bots := botRows(r); len(bots) > 1 {
		data.Bars = append(data.Bars, bars{"Wins by bot", bots})
	}
	data.Bars = append(data.Bars, bars{"How games ended", countRows(r.Endings)})
	for _, chart := range r.Charts {
		if len(chart.Cells) > 0 {
			data.Maps = append(data.Maps, heatMapOf(chart))
		} else {
			data.Bars = append(data.Bars, bars{chart.Title, countRows(chart.Counts)})
		}
	}
	return page.Execute(w, data)
}

// lengthColumns regroups the histogram into at most forty columns.
func lengthColumns(histogram map[int]int64) []column {
	lengths := slices.Sorted(maps.Keys(histogram))
	if len(lengths) == 0 {
		return nil
	}
	first, span := lengths[0], lengths[len(lengths)-1]-lengths[0]
	step := 10 * (span/400 + 1)
	columns := make([]column, span/step+1)
	var tallest int64
	for _, length := range lengths {
		at := &columns[(length-first)/step]
		at.Count += histogram[length]
		tallest = max(tallest, at.Count)
	}
	for i := range columns {
		columns[i].Label = fmt.Sprintf("%d to %d moves", first+i*step, first+(i+1)*step-1)
		columns[i].Height = share(columns[i].Count, tallest)
	}
	return columns
}

func heatMapOf(chart sim.Chart) heatMap {
	const size = 40 // pixels between neighbours, as page.html draws them
	var highest int64
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, cell := range chart.Cells {
		highest = max(highest, chart.Counts[cell.Key])
		left, top, right, bottom = min(left, cell.X), min(top, cell.Y), max(right, cell.X), max(bottom, cell.Y)
	}
	drawn := heatMap{Title: chart.Title, ViewBox: fmt.Sprintf("%.0f %.0f %.0f %.0f", size*(left-0.6), size*(top-0.7), size*(right-left+1.2), size*(bottom-top+1.4))}
	for _, cell := range chart.Cells {
		count := chart.Counts[cell.Key]
		// The root keeps quiet hexes visible beside the few that see most of the fighting.
		heat := math.Round(100*math.Sqrt(share(count, highest))) / 100
		drawn.Hexes = append(drawn.Hexes, hexagon{cell.Key, math.Round(size * cell.X), math.Round(size * cell.Y), count, heat})
	}
	return drawn
}
