package curve

import (
	"cmp"
	"fmt"
	"image/color"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/vg/draw"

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
	title := fmt.Sprintf("%s on %s", report.Rule, english.Count(report.Nodes, report.Cell))
	if report.Runs > 1 {
		title += fmt.Sprintf(": the mean of %s, and the middle 90%%", english.Count(report.Runs, "run"))
	}
	c := newChart(title, report.Generation, report.Cell+"s")
	colours := []color.NRGBA{{0x1f, 0x6f, 0xc4, 0xff}, {0xd9, 0x3f, 0x35, 0xff}}
	for i, s := range seriesOf(report) {
		if err := cmp.Or(c.addBand(s, report.Curve, colours[i]), c.addMean(s, report.Curve, colours[i], nil)); err != nil {
			return err
		}
	}
	return c.write(w, format)
}

// PlotScenarios draws how far each has reached, on average. Their colours run in their order, as a sweep's chances do.
func PlotScenarios(w io.Writer, format string, scenarios []*spread.Report) error {
	first := scenarios[0]
	title := fmt.Sprintf("Reach under %s, on %s", english.Count(len(scenarios), "rule"), english.Count(first.Nodes, first.Cell))
	runs, length := 1, 0
	for _, scenario := range scenarios {
		runs, length = max(runs, scenario.Runs), max(length, len(scenario.Curve))
	}
	if runs > 1 {
		title += ": the mean of " + english.Count(runs, "run")
	}
	c := newChart(title, first.Generation, first.Cell+"s reached")
	colours := moreland.ExtendedKindlmann()
	colours.SetMax(1)
	for i, scenario := range scenarios {
		// A run that has ended stays as it is.
		end := scenario.Curve[len(scenario.Curve)-1]
		end.Generation = length - 1
		colour, err := colours.At(0.1 + 0.65*float64(i)/float64(len(scenarios)-1)) // the ends are black and white
		if err == nil {
			err = c.addMean(series{scenario.Rule, reached}, append(slices.Clip(scenario.Curve), end), colour, dashes[i%len(dashes)])
		}
		if err != nil {
			return err
		}
	}
	return c.write(w, format)
}

// dashes tell neighbouring colours apart, in print too.
var dashes = [][]vg.Length{nil, {6, 3}, {2, 2}}

// A chart has its legend beside it, where it hides no curve.
type chart struct {
	*plot.Plot
	legend plot.Legend
	lines  int
}

func newChart(title, across, up string) *chart {
	c := &chart{Plot: plot.New(), legend: plot.NewLegend()}
	c.Title.Text, c.X.Label.Text, c.Y.Label.Text = title, across, up
	c.X.Tick.Marker, c.Y.Tick.Marker = wholeTicks{}, wholeTicks{}
	c.Title.Padding = vg.Points(8)
	c.legend.Top, c.legend.Left, c.legend.Padding, c.legend.ThumbnailWidth = true, true, vg.Points(3), vg.Points(28)
	c.Add(plotter.NewGrid())
	return c
}

func (c *chart) addBand(s series, points []spread.Point, colour color.NRGBA) error {
	var lows, highs plotter.XYs
	for _, point := range points {
		x, band := float64(point.Generation), s.band(point)
		lows = append(lows, plotter.XY{X: x, Y: float64(band.P5)})
		highs = append(highs, plotter.XY{X: x, Y: float64(band.P95)})
	}
	slices.Reverse(highs)
	band, err := plotter.NewPolygon(append(lows, highs...))
	if err != nil {
		return err
	}
	colour.A = 0x38
	band.Color, band.Width = colour, 0
	c.Add(band)
	return nil
}

func (c *chart) addMean(s series, points []spread.Point, colour color.Color, dashes []vg.Length) error {
	var means plotter.XYs
	for _, point := range points {
		means = append(means, plotter.XY{X: float64(point.Generation), Y: s.band(point).Mean})
	}
	line, err := plotter.NewLine(means)
	if err != nil {
		return err
	}
	line.Color, line.Width, line.Dashes = colour, vg.Points(2), dashes
	c.Add(line)
	c.legend.Add(s.name, line)
	c.lines++
	return nil
}

func (c *chart) write(w io.Writer, format string) error {
	const width, margin, titleHeight, lineHeight = 7 * vg.Inch, vg.Inch / 8, vg.Inch / 3, vg.Inch / 4
	c.Y.Min, c.Y.Max, c.X.Max = 0, 1.05*c.Y.Max, max(1, c.X.Max)
	beside := c.legend.Rectangle(draw.Canvas{}).Size().X + 2*margin
	picture, err := draw.NewFormattedCanvas(width+beside, max(4.5*vg.Inch, vg.Length(c.lines+2)*lineHeight), format)
	if err != nil {
		return err
	}
	page := draw.New(picture)
	page.SetColor(color.White)
	page.Fill(page.Path())
	c.Draw(draw.Crop(page, margin, -beside, margin, -margin))
	c.legend.Draw(draw.Crop(page, width+margin, 0, 0, -margin-titleHeight))
	_, err = picture.WriteTo(w)
	return err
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
