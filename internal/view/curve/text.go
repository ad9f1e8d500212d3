// Package curve draws how a spread goes over the generations. Start at [Text], and then at [Plot].
package curve

import (
	"fmt"
	"math"
	"strings"

	"gol-neo4j/internal/spread"
	"gol-neo4j/internal/text/english"
)

// A series is one of the counts that a curve has.
type series struct {
	name string
	band func(spread.Point) spread.Band
}

func reached(p spread.Point) spread.Band { return p.Reached }

func seriesOf(report *spread.Report) []series {
	if report.Alive == "" {
		return []series{{"reached", reached}}
	}
	return []series{{"reached", reached}, {report.Alive, func(p spread.Point) spread.Band { return p.Alive }}}
}

// Text draws each count's mean as one line of bars, on a scale of its own.
func Text(report *spread.Report) string {
	points := report.Curve
	const widest = 40
	bars := []rune(" ▁▂▃▄▅▆▇█")
	width := min(len(points), widest)
	var text strings.Builder
	for _, s := range seriesOf(report) {
		peak := points[0]
		for _, point := range points {
			if s.band(point).Mean > s.band(peak).Mean {
				peak = point
			}
		}
		highest := s.band(peak).Mean
		line := []rune(strings.Repeat(" ", width))
		for i, point := range points {
			// A column shows the highest of its generations, so that no peak is lost.
			if mean, column := s.band(point).Mean, i*width/len(points); mean > 0 {
				line[column] = max(line[column], bars[int(math.Ceil(mean/highest*float64(len(bars)-1)))])
			}
		}
		fmt.Fprintf(
			&text,
			"%-*s  %s  up to %s, at %s %s\n",
			max(
				len("reached"),
				len(report.Alive),
			),
			s.name,
			string(line),
			spread.Rounded(highest),
			report.Generation,
			english.Thousands(peak.Generation),
		)
	}
	return text.String()
}
