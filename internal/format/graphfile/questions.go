package graphfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
)

// A fork is a question whose answer decides how the rest of a file is read.
type fork struct{ graphbuild.Question }

func (f fork) Error() string { return f.Text }

// readOrAsk follows each way from a fork, so that one message has every question that a second
// try could meet. A choice under which the file would be refused is not offered.
func readOrAsk(name, text string, options graphbuild.Options, limit life.Limit) (*graphbuild.Source, error) {
	r := newReader(name, text, options, limit)
	err := r.read()
	open, forks := errors.AsType[fork](err)
	if err == nil {
		return r.finish()
	} else if !forks {
		return nil, err
	}
	var refusal error
	questions := &graphbuild.Questions{Source: name, List: []graphbuild.Question{{Topic: open.Topic, Text: open.Text}}, Names: r.Names}
	for _, choice := range open.Choices {
		_, err := readOrAsk(name, text, options.With(choice.Options), limit)
		if later, asks := errors.AsType[*graphbuild.Questions](err); asks {
			for _, question := range later.List {
				question.Assuming = choice.Options.With(question.Assuming)
				questions.Add(question)
			}
		} else if err != nil {
			refusal = cmp.Or(refusal, err)
			continue
		}
		questions.List[0].Choices = append(questions.List[0].Choices, choice)
	}
	if questions.List[0].Choices == nil {
		return nil, refusal
	}
	return nil, questions
}

// nullWords are how R, Python, JSON and SQL write a missing value.
var nullWords = []string{"NA", "NaN", "nan", "null", "NULL", "None", `\N`}

// isNull reports whether an end of an edge is missing, and asks about one that may be.
func (r *reader) isNull(key, source, target string) bool {
	if r.Options.Null != nil {
		return key == *r.Options.Null
	}
	if at := slices.Index(nullWords, key); at >= 0 && !r.Asked("null") {
		other := source
		if key == source {
			other = target
		}
		r.Ask(graphbuild.Question{Topic: "null", Text: fmt.Sprintf("Is %s a node?", key), Choices: []graphbuild.Choice{{
			Options: graphbuild.Options{Null: &nullWords[at]},
			Meaning: "no, it is a missing end, so its row has a node and no edge",
			Preview: []string{fmt.Sprintf("%.40q alone", other)},
		}, {
			Options: graphbuild.Options{Null: new("")},
			Meaning: "yes, it is a key like any other",
			Preview: []string{graphbuild.ShowEdge(source, "to", target)},
		}}})
	}
	return false
}

// edgeOrNode takes a row of which either end may be missing.
func (r *reader) edgeOrNode(source, target string, direction graphbuild.Direction, values attributes) (err error) {
	switch {
	case source != "" && target != "":
		return r.edge(source, target, direction, values)
	case source+target != "":
		_, err = r.Node(source + target)
	}
	return err
}

func (r *reader) askForEnds(header []string, columns []int, rows []row) error {
	question := graphbuild.Question{Topic: "columns", Text: "Which columns are an edge's ends?"}
	if header != nil {
		question.Text += " They are called " + listOf(header) + "."
	}
	offer := func(e ends, weight int, meaning string) {
		options := graphbuild.Options{Columns: fmt.Sprintf("%d,%d", e.source+1, e.target+1)}
		if e.fansOut {
			options.Columns += "+"
		}
		if weight >= 0 {
			options.Weight = strconv.Itoa(weight + 1)
		}
		show := func(r row) string { return e.show(r, weight) }
		question.Choices = append(question.Choices, graphbuild.Choice{Options: options, Meaning: meaning, Preview: preview(rows, show)})
	}
	first := ends{source: columns[0], target: columns[1]}
	if len(columns) > 2 && r.Options.Weight == "" && len(rows) > 0 && isNumber(rows[0].field(columns[2])) {
		offer(first, columns[2], "the first two, and then a weight")
	}
	offer(first, -1, "the first two")
	if len(columns) > 2 {
		offer(ends{source: columns[1], target: columns[2]}, -1, "the second and third, as after a time")
		offer(ends{source: columns[0], target: columns[2]}, -1, "the first and third, as in SIF")
	}
	if len(columns) > 2 && header == nil {
		offer(ends{0, 1, true}, -1, "the first and each of the others, as in an adjacency list")
	}
	return fork{question}
}

// show gives a row as the edges that these ends make of it. A weight's column of -1 is none.
func (e ends) show(r row, weight int) string {
	parts := []string{graphbuild.ShowEdge(r.field(e.source), "to", r.field(e.target))}
	for column := e.target + 1; column <= min(e.lastTarget(r), e.target+3); column++ {
		parts = append(parts, fmt.Sprintf(" and %.40q", r.field(column)))
	}
	if weight >= 0 {
		parts = append(parts, fmt.Sprintf(", weight %.20s", r.field(weight)))
	}
	return strings.Join(parts, "")
}

func askForSeparator(fits []fit) error {
	question := graphbuild.Question{Topic: "separator", Text: "What parts the fields?"}
	if f := fits[0]; f.odd.line > 0 {
		question.Text += fmt.Sprintf(" Line %d has %d where line %d has %d.", f.odd.line, f.odd.count, f.first[0].line, f.first[0].count)
	}
	for _, f := range fits {
		name := separatorNames[strings.IndexByte(separators, f.separator)]
		question.Choices = append(question.Choices, graphbuild.Choice{
			Options: graphbuild.Options{Separator: name}, Meaning: name + "s", Preview: preview(f.first, showFields),
		})
	}
	return fork{question}
}

func askAboutHeader(rows []row) error {
	return fork{graphbuild.Question{Topic: "header", Text: "Is the first row a header?", Choices: []graphbuild.Choice{
		{Options: graphbuild.Options{Header: new(true)}, Meaning: "it names the columns", Preview: preview(rows[1:], showFields)},
		{Options: graphbuild.Options{Header: new(false)}, Meaning: "it is an edge", Preview: preview(rows, showFields)},
	}}}
}

func showFields(r row) string { return fmt.Sprintf("%.40q", r.fields[:min(len(r.fields), 8)]) }

func preview(rows []row, show func(row) string) (lines []string) {
	for _, r := range rows[:min(len(rows), graphbuild.Previewed)] {
		lines = append(lines, show(r))
	}
	return lines
}
