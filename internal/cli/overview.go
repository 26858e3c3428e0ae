package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/volley-game/volley/internal/ops/admin"
)

func showTime(t time.Time) string { return t.Local().Format("2006-01-02 15:04 MST") }

// printOverview puts what strangers have typed last on its line, where it cannot push a column out of place.
func printOverview(out io.Writer, o *admin.Overview) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	printTotals(w, o)
	if !o.Restart.At.IsZero() {
		fmt.Fprintf(w, "\nPlayers are told of a restart at %s. %s\n", showTime(o.Restart.At), o.Restart.Text)
	}
	for i := range o.Rooms {
		printRoom(w, &o.Rooms[i])
	}
	if more := o.RoomCount - len(o.Rooms); len(o.Rooms) == admin.MaxRooms && more > 0 {
		fmt.Fprintf(w, "\nEmptier rooms left out: %d. Give a code to see one.\n", more)
	}
	if len(o.Hosts) == 0 {
		fmt.Fprintln(w, "\nNo host is connected.")
	} else {
		fmt.Fprintln(w, "\nHOST\tSTATE\tROOMS\tLOAD\tADDRESS\tID")
	}
	for _, h := range o.Hosts {
		fmt.Fprintf(w, "%s\t%s\t%d/%d\t%d%%\t%s\t%s\n", h.Name, h.State, h.Rooms, h.MaxRooms, h.LoadPercent, h.Address, h.ID)
	}
	if len(o.Bans) > 0 {
		fmt.Fprintln(w, "\nBANNED\tUNTIL")
	}
	for _, ban := range o.Bans {
		fmt.Fprintf(w, "%s\t%s\n", ban.Address, showTime(ban.Until))
	}
	return w.Flush()
}

func printTotals(w io.Writer, o *admin.Overview) {
	busiest := 0
	for _, h := range o.Hosts {
		busiest = max(busiest, h.LoadPercent)
	}
	var players, rooms, load []int
	for _, s := range o.History {
		players, rooms, load = append(players, s.Players), append(rooms, s.Rooms), append(load, s.LoadPercent)
	}
	fmt.Fprintln(w, "\tNOW\tPEAK\tLAST HOUR")
	printTrend(w, "Players", o.PlayerCount, players)
	printTrend(w, "Rooms", o.RoomCount, rooms)
	printTrend(w, "Load %", busiest, load)
}

// printTrend draws a bar for each minute.
func printTrend(w io.Writer, label string, now int, values []int) {
	bars, peak := []rune("▁▂▃▄▅▆▇█"), now
	for _, value := range values {
		peak = max(peak, value)
	}
	var graph strings.Builder
	for _, value := range values {
		graph.WriteRune(bars[max(value, 0)*(len(bars)-1)/max(peak, 1)])
	}
	fmt.Fprintf(w, "%s\t%d\t%d\t%s\n", label, now, peak, &graph)
}

func printRoom(w io.Writer, r *admin.Room) {
	where := "on " + r.Host
	if r.InTab {
		where = "in a player's tab"
	} else if r.Host == "" {
		where = "waiting for a host"
	}
	heading := fmt.Sprintf("Room %s  %s/%s  %d/%d  %s  %s", r.Code, r.Game, r.Map, r.People, r.Capacity, where, r.Title)
	fmt.Fprintf(w, "\n%s\n", strings.TrimSpace(heading))
	if len(r.Players) > 0 {
		fmt.Fprintln(w, "  ID\tADDRESS\tPATH\tROUND TRIP\tLOSS\tNAME")
	}
	for _, p := range r.Players {
		link := "-\t-\t-"
		if p.Link != nil {
			link = fmt.Sprintf("%s\t%d ms\t%d%%", cmp.Or(p.Link.Path, "-"), p.Link.RTTMs, p.Link.LossPercent)
		} else if p.Hosting {
			link = "hosting\t-\t-"
		}
		fmt.Fprintf(w, "  %s\t%s\t%s\t%s\n", p.ID, cmp.Or(p.Address, "-"), link, p.Name)
	}
}
