//go:build linux

package main

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"time"
)

// curve is the staleness of one transport, a sample for each millisecond.
type curve struct {
	name string
	ages []time.Duration
}

// The chart's plot, in pixels, and the nines of its last percentile.
const (
	left, right, top, bottom = 60.0, 560.0, 56.0, 310.0
	nines                    = 3.0
)

// drawChart plots staleness against percentile as SVG, with the tail stretched.
func drawChart(curves []curve) []byte {
	var worst time.Duration
	for i := range curves {
		curves[i].ages = slices.Sorted(slices.Values(curves[i].ages))
		worst = max(worst, ageAt(curves[i], nines))
	}
	grid := (worst/(500*ms) + 1) * 100 * ms
	ceiling := (worst/grid + 1) * grid
	x := func(n float64) float64 { return left + (right-left)*n/nines }
	y := func(age time.Duration) float64 { return bottom - (bottom-top)*float64(age)/float64(ceiling) }

	var svg bytes.Buffer
	label := func(x, y float64, attributes, text string) {
		fmt.Fprintf(&svg, "<text x='%.0f' y='%.0f' %s>%s</text>\n", x, y, attributes, text)
	}
	svg.WriteString("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 720 360' font-family='sans-serif' font-size='13' fill='#334'>\n" +
		"<rect width='720' height='360' fill='#fff'/>\n")
	label(left, 28, "font-size='16' font-weight='bold'", "Age of the newest snapshot, at 100 ms round trip and 5% loss")
	for age := time.Duration(0); age <= ceiling; age += grid {
		fmt.Fprintf(&svg, "<path d='M%.0f %.0fH%.0f' stroke='#dde'/>\n", left, y(age), right)
		label(left-6, y(age)+4, "text-anchor='end'", inMs(age))
	}
	for n, name := range []string{"best", "90%", "99%", "99.9%"} {
		label(x(float64(n)), bottom+20, "text-anchor='middle'", name)
	}
	label((left+right)/2, bottom+40, "text-anchor='middle'", "share of the time that it is no older")

	// Worst first, so that labels can be pushed apart downwards.
	slices.SortFunc(curves, func(a, b curve) int { return int(ageAt(b, nines) - ageAt(a, nines)) })
	labelY := 0.0
	for i, c := range curves {
		colour := []string{"#c2410c", "#a16207", "#0369a1"}[i%3]
		svg.WriteString("<polyline fill='none' stroke-width='2.5' stroke='" + colour + "' points='")
		for step := range 61 {
			fmt.Fprintf(&svg, "%.0f,%.1f ", x(nines*float64(step)/60), y(ageAt(c, nines*float64(step)/60)))
		}
		svg.WriteString("'/>\n")
		labelY = max(labelY+16, y(ageAt(c, nines))+4)
		label(right+8, labelY, "font-weight='bold' fill='"+colour+"'", c.name)
	}
	svg.WriteString("</svg>\n")
	return svg.Bytes()
}

// ageAt reads a sorted curve at a percentile given in nines: 2 is 99%.
func ageAt(c curve, n float64) time.Duration {
	return c.ages[int((1-math.Pow(10, -n))*float64(len(c.ages)))]
}
