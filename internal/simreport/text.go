package simreport

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/sandtable-games/sandtable/sim"
)

// Text writes the result as tables for a terminal.
func Text(w io.Writer, r *sim.Result) error {
	out := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(out, title(r))
	wins := func(heading string, rows []row) {
		fmt.Fprintf(out, "\n%s\twins\tshare\t95%% interval\teven share\n", heading)
		for _, row := range rows {
			fmt.Fprintf(out, "%s\t%d\t%s\t%s to %s\t%s\n", row.Label, row.Count, percent(row.Share), percent(row.Low), percent(row.High), percent(row.Even))
		}
	}
	wins("seat", seatRows(r))
	if bots := botRows(r); len(bots) > 1 {
		wins("bot", bots)
	}
	fmt.Fprint(out, "\nending\tgames\tshare\n")
	for _, row := range countRows(r.Endings) {
		fmt.Fprintf(out, "%s\t%d\t%s\n", row.Label, row.Count, percent(row.Share))
	}
	fmt.Fprintf(out, "\nNo winner: %d games. Length: %.0f moves on average, from %d to %d.\n", r.NoWinner, r.Length.Mean, r.Length.Shortest, r.Length.Longest)
	fmt.Fprintf(out, "%d moves in %.2f s, %.0f a second.\n", r.Moves, r.Seconds, float64(r.Moves)/max(r.Seconds, 1e-9))
	return out.Flush()
}
