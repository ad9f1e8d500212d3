package grade

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"gol-neo4j/internal/text/english"
)

// A difference is how a statement's outcome departs from the model's.
type difference struct {
	summary string
	// of is "columns", "rows", "order" or "graph".
	of string
	// missing are lines that only the model has, and extra those that only the statement has.
	missing, extra []string
	// headers name the columns of each, if they are rows.
	headers [2][]string
	// noBoard is set if the statement started from nothing.
	noBoard bool
}

// differenceOf compares lines in any order. It is nil if each occurs equally often in both.
func differenceOf(of string, want, got []string) *difference {
	surplus := map[string]int{}
	for _, line := range got {
		surplus[line]++
	}
	for _, line := range want {
		surplus[line]--
	}
	d := &difference{of: of, missing: []string{}, extra: []string{}}
	for line, count := range surplus {
		d.extra = append(d.extra, slices.Repeat([]string{line}, max(0, count))...)
		d.missing = append(d.missing, slices.Repeat([]string{line}, max(0, -count))...)
	}
	if len(d.missing)+len(d.extra) == 0 {
		return nil
	}
	slices.Sort(d.missing)
	slices.Sort(d.extra)
	return d
}

func (d *difference) counts(noun string) string {
	switch {
	case len(d.extra) == 0:
		return english.Count(len(d.missing), noun) + " missing"
	case len(d.missing) == 0:
		return english.Count(len(d.extra), noun) + " too many"
	}
	return fmt.Sprintf(
		"%s missing, and %s that the model does not have",
		english.Count(len(d.missing), noun),
		english.Thousands(len(d.extra)),
	)
}

func (d *difference) String() string {
	const mostShown, longest = 8, 200
	headings := map[string][2]string{
		"rows":    {"only the model returns", "only yours returns"},
		"columns": {"the model returns", "yours returns"},
		"order":   {"from the first row that differs, the model returns", "and yours returns"},
		"graph":   {"only the model leaves", "only yours leaves"},
	}[d.of]
	var text strings.Builder
	for i, lines := range [][]string{d.missing, d.extra} {
		if len(lines) == 0 && (d.of != "columns" || d.headers[i] == nil) {
			continue
		}
		text.WriteString(headings[i] + ":\n")
		table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
		if d.headers[i] != nil {
			fmt.Fprintf(table, "  %s\n", strings.Join(d.headers[i], "\t"))
		}
		for _, line := range lines[:min(len(lines), mostShown)] {
			fmt.Fprintf(table, "  %.*s\n", longest, line)
		}
		_ = table.Flush() // a builder takes any write
		if len(lines) > mostShown {
			fmt.Fprintf(&text, "  and %s more\n", english.Thousands(len(lines)-mostShown))
		}
	}
	return text.String()
}

// addTo gives it the fields that it has in a counterexample's JSON.
func (d *difference) addTo(fields map[string]any) {
	for name, lines := range map[string][]string{"missing": d.missing, "extra": d.extra} {
		spaced := make([]string, len(lines))
		for i, line := range lines {
			spaced[i] = strings.ReplaceAll(line, "\t", "  ")
		}
		fields[name] = spaced
	}
}
