package pattern

import (
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"gol-neo4j/internal/life"
)

// Kind is what a pattern does.
type Kind string

// The kinds of built-in pattern.
const (
	StillLife  Kind = "still life"
	Oscillator Kind = "oscillator"
	Spaceship  Kind = "spaceship"
	Methuselah Kind = "methuselah"
	Gun        Kind = "gun"
	// A Turmite walks about. Its generations are the period of the highway that it ends up building.
	Turmite Kind = "turmite"
)

// Builtin is a classic pattern.
type Builtin struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// Generations is the period or, for a methuselah, the lifespan.
	Generations int `json:"generations"`
	// Discoverer is empty where none is on record.
	Discoverer string `json:"discoverer,omitempty"`
	// Side is that of a square board large enough to show what it does.
	Side int    `json:"side"`
	Rule string `json:"rule"`

	rle string
}

// Builtins lists the classics, from the simplest kind to the richest.
func Builtins() []Builtin {
	const conway = "B3/S23"
	return []Builtin{
		{"block", StillLife, 1, "John Conway", 40, conway, "2o$2o"},
		{"beehive", StillLife, 1, "John Conway", 40, conway, "b2o$o2bo$b2o"},
		{"loaf", StillLife, 1, "", 40, conway, "b2o$o2bo$bobo$2bo"},
		{"boat", StillLife, 1, "", 40, conway, "2o$obo$bo"},
		{"tub", StillLife, 1, "", 40, conway, "bo$obo$bo"},
		{"eater", StillLife, 1, "", 40, conway, "2o$obo$2bo$2b2o"},

		{"blinker", Oscillator, 2, "John Conway", 40, conway, "3o"},
		{"toad", Oscillator, 2, "Simon Norton", 40, conway, "b3o$3o"},
		{"beacon", Oscillator, 2, "John Conway", 40, conway, "2o$2o$2b2o$2b2o"},
		{
			"pulsar",
			Oscillator,
			3,
			"John Conway",
			40,
			conway,
			"2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o",
		},
		{"figure-eight", Oscillator, 8, "Simon Norton", 40, conway, "3o$3o$3o$3b3o$3b3o$3b3o"},
		{"galaxy", Oscillator, 8, "Jan Kok", 40, conway, "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o"},
		{"pentadecathlon", Oscillator, 15, "John Conway", 40, conway, "2bo4bo$2ob4ob2o$2bo4bo"},
		{"queen-bee-shuttle", Oscillator, 30, "Bill Gosper", 40, conway, "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo"},

		{"glider", Spaceship, 4, "Richard Guy", 40, conway, "bo$2bo$3o"},
		{"lwss", Spaceship, 4, "John Conway", 60, conway, "bo2bo$o$o3bo$4o"},
		{"mwss", Spaceship, 4, "John Conway", 60, conway, "3bo$bo3bo$o$o4bo$5o"},
		{"hwss", Spaceship, 4, "John Conway", 60, conway, "3b2o$bo4bo$o$o5bo$6o"},
		{"loafer", Spaceship, 7, "Josh Ball", 60, conway, "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o"},
		{"copperhead", Spaceship, 10, "zdr", 60, conway, "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o"},

		{"diehard", Methuselah, 130, "", 40, conway, "6bo$2o$bo3b3o"},
		{"pi-heptomino", Methuselah, 173, "John Conway", 60, conway, "3o$obo$obo"},
		{"r-pentomino", Methuselah, 1103, "John Conway", 160, conway, "b2o$2o$bo"},
		{"acorn", Methuselah, 5206, "Charles Corderman", 260, conway, "bo$3bo$2o2b3o"},

		{
			"gosper-gun",
			Gun,
			30,
			"Bill Gosper",
			80,
			conway,
			"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o",
		},
		{
			"simkin-gun",
			Gun,
			120,
			"Michael Simkin",
			140,
			conway,
			"2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo",
		},

		{"langtons-ant", Turmite, 104, "Chris Langton", 100, "Langtons-Ant", "B"},
		{"brain-ship", Spaceship, 1, "", 40, "/2/3", "2A$2B"},
		{"wire-clock", Oscillator, 10, "", 40, "WireWorld", ".BA2C$C4.6CBAC$.4C"},
		// Two clocks face two diodes, of which the lower one is turned round and lets nothing through.
		{"wire-diode", Oscillator, 10, "", 40, "WireWorld", ".BA2C5.CB$C4.6C.A5C$.4C5.CB3$.BA2C5.CB$C4.5C.B6C$.4C5.CB"},
		{
			"bosco",
			Oscillator,
			166,
			"Kellie Evans",
			100,
			"R5,C0,M1,S34..58,B34..45,NM",
			"5b2o$4b4o$2b4o2bo$b4o4bo$4o5b2o$4o5b2o$5o2b4o$b9o$2b8o$3b6o$4b4o",
		},
	}
}

// Pattern gives the cells.
func (b Builtin) Pattern() *Pattern {
	p, err := Read(strings.NewReader("rule = "+b.Rule+"\n"+b.rle+"!"), b.Name, Options{})
	if err != nil {
		panic(err) // a test reads every entry
	}
	p.Board = life.Size{Width: b.Side, Height: b.Side}
	return p
}

// findBuiltin ignores case and punctuation, and suggests the nearest name for a miss.
func findBuiltin(name string) (Builtin, error) {
	wanted := letters(name)
	switch wanted {
	case "gun", "glidergun", "gosperglidergun":
		wanted = "gospergun"
	}
	suggestion, nearest := "", min(3, len(wanted)/2)+1
	for _, builtin := range Builtins() {
		candidate := letters(builtin.Name)
		distance := levenshtein.ComputeDistance(wanted, candidate)
		if distance == 0 {
			return builtin, nil
		}
		if len(wanted) >= 4 && (strings.Contains(candidate, wanted) || strings.Contains(wanted, candidate)) {
			distance = min(distance, 2)
		}
		if distance < nearest {
			suggestion, nearest = builtin.Name, distance
		}
	}
	if suggestion != "" {
		return Builtin{}, life.Invalidf("there is no pattern or file called %.80q; did you mean %s?", name, suggestion)
	}
	return Builtin{}, life.Refusef(ErrUnknownName, "there is no pattern or file called %.80q", name)
}

func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name[:min(len(name), 80)])
}
