package render

import (
	"fmt"
	"image/color"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// Palette has a colour for each state. Those of more than two are Golly's, which need a dark background.
func Palette(rule life.Rule) color.Palette {
	if table := rules.TableOf(rule); table != nil && table.Colours != nil {
		var palette color.Palette
		for _, colour := range table.Colours {
			palette = append(palette, color.RGBA{colour[0], colour[1], colour[2], 0xff})
		}
		return palette
	}
	palette := color.Palette{color.RGBA{0x10, 0x18, 0x27, 0xff}}
	if rule.States() == 2 {
		return append(palette, color.RGBA{0x4a, 0xde, 0xa8, 0xff})
	}
	return append(palette, laterColours(rule)...)
}

// gradient runs between red and yellow, from one amount of green to another.
func gradient(colours, from, to int) (palette color.Palette) {
	for i := range colours {
		palette = append(palette, color.RGBA{255, uint8(from + (to-from)*i/(colours-1)), 0, 255})
	}
	return palette
}

// HexPalette is the [Palette] as #rrggbb.
func HexPalette(rule life.Rule) (colours []string) {
	for _, colour := range Palette(rule) {
		rgba := colour.(color.RGBA)
		colours = append(colours, fmt.Sprintf("#%02x%02x%02x", rgba.R, rgba.G, rgba.B))
	}
	return colours
}
