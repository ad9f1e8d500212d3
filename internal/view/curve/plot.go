package curve

import (
	"fmt"
	"image/color"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spread"
	"gol-neo4j/internal/text/english"
)

// FormatOf tells a plot's format by its file's name.
func FormatOf(path string) (string, error) {
	format := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if format != "svg" && format != "png" {
		return "", life.Invalidf("a plot is SVG or PNG, and %q names neither; end it with .svg or .png", path)
	}
	return format, nil
}

// Plot draws each count's mean, in the band that holds nine runs of ten.
func Plot(w io.Writer, format string, report *spread.Report) error {
	p := plot.New()
	p.Title.Text = fmt.Sprintf("%s on %s", report.Rule, english.Count(report.Nodes, "cell"))
	if report.Runs > 1 {
		p.Title.Text += fmt.Sprintf(": the mean of %s, and the middle 90%%", english.Count(report.Runs, "run"))
	}
	p.X.Label.Text, p.Y.Label.Text = "generation", "cells"
	p.X.Tick.Marker, p.Y.Tick.Marker = wholeTicks{}, wholeTicks{}
	p.Title.Padding = vg.Points(8)
	p.Legend.Top, p.Legend.Left, p.Legend.XOffs = true, true, vg.Points(8)
	p.Add(plotter.NewGrid())
	colours := []color.NRGBA{{0x1f, 0x6f, 0xc4, 0xff}, {0xd9, 0x3f, 0x35, 0xff}}
	for i, s := range bothSeries {
		if err := addSeries(p, s, report.Curve, colours[i]); err != nil {
			return err
		}
	}
	p.Y.Min, p.Y.Max = 0, 1.15*p.Y.Max // which leaves room for the legend
	p.X.Max = max(1, p.X.Max)
	picture, err := p.WriterTo(8*vg.Inch, 4.5*vg.Inch, format)
	if err == nil {
		_, err = picture.WriteTo(w)
	}
	return err
}

func addSeries(p *plot.Plot, s series, points []spread.Point, colour color.NRGBA) error {
	var means, lows, highs plotter.XYs
	for _, point := range points {
		x, band := float64(point.Generation), s.band(point)
		means = append(means, plotter.XY{X: x, Y: band.Mean})
		lows = append(lows, plotter.XY{X: x, Y: float64(band.P5)})
		highs = append(highs, plotter.XY{X: x, Y: float64(band.P95)})
	}
	slices.Reverse(highs)
	band, err := plotter.NewPolygon(append(lows, highs...))
	if err != nil {
		return err
	}
	line, err := plotter.NewLine(means)
	if err != nil {
		return err
	}
	line.Color, line.Width = colour, vg.Points(2)
	colour.A = 0x38
	band.Color, band.Width = colour, 0
	p.Add(band, line)
	p.Legend.Add(s.name, line)
	return nil
}

// wholeTicks mark round, whole numbers, since there is no half cell or half generation.
type wholeTicks struct{}

func (wholeTicks) Ticks(_, highest float64) (ticks []plot.Tick) {
	const most = 8
	step := 1
	for i := 0; float64(step*most) < highest; i++ {
		step = step * []int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20...
	}
	for value := 0; float64(value) <= highest; value += step {
		ticks = append(ticks, plot.Tick{Value: float64(value), Label: english.Thousands(value)})
	}
	return ticks
}
