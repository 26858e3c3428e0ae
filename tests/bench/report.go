//go:build linux

package main

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"
)

// report is the table and the chart.
type report struct {
	rows   [][4]string
	curves []curve
}

// add is a measure that has a target.
func (r *report) add(measure, result, target string, met bool) {
	verdict := "MISSED"
	if met {
		verdict = "met"
	}
	r.rows = append(r.rows, [4]string{measure, result, target, verdict})
}

// note is a measure that has none.
func (r *report) note(measure, result string) { r.rows = append(r.rows, [4]string{measure, result}) }

func (r *report) print(to io.Writer) {
	table := tabwriter.NewWriter(to, 0, 0, 3, ' ', 0)
	for _, row := range append([][4]string{{"MEASURE", "RESULT", "TARGET"}}, r.rows...) {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", row[0], row[1], row[2], row[3])
	}
	table.Flush()
}

func inMs(d time.Duration) string { return fmt.Sprintf("%d ms", d.Round(ms).Milliseconds()) }

func worstOf(trials []time.Duration) string {
	return fmt.Sprintf("%s, worst of %d; median %s", inMs(slices.Max(trials)), len(trials), inMs(percentile(trials, 50)))
}

func ratio[N float64 | time.Duration](a, b N) string {
	return fmt.Sprintf("%.2f×", float64(a)/float64(b))
}
