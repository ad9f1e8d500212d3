package graphbuild

import (
	"fmt"
	"slices"

	"gol-neo4j/internal/life"
)

// Questions is the error of a source that can be read in more than one way. It is also a [life.ErrInvalid].
// Each front end words the choices as its own flags or controls.
type Questions struct {
	Source string
	List   []Question
	// Names are those that had been read when the first came up.
	Names Names
}

func (q *Questions) Error() string { return q.Source + " can be read in more than one way" }

func (*Questions) Unwrap() error { return life.ErrInvalid }

// Add takes in the questions whose topics are new.
func (q *Questions) Add(more ...Question) {
	for _, question := range more {
		if !slices.ContainsFunc(q.List, func(asked Question) bool { return asked.Topic == question.Topic }) {
			q.List = append(q.List, question)
		}
	}
}

// A Question is one thing that a source leaves open.
type Question struct {
	// Topic is the name of the option that answers it.
	Topic   string   `json:"topic"`
	Text    string   `json:"text"`
	Choices []Choice `json:"choices"`
	// Assuming are the answers to earlier questions under which it came up.
	Assuming Options `json:"assuming,omitzero"`
}

// A Choice is one reading.
type Choice struct {
	Options Options `json:"options"`
	Meaning string  `json:"meaning"`
	// Preview has the first rows or edges, as they are then read.
	Preview []string `json:"preview"`
}

// Previewed is how many rows or edges a choice shows.
const Previewed = 3

// ShowEdge writes an edge for a preview.
func ShowEdge(from, sign, to string) string { return fmt.Sprintf("%.40q %s %.40q", from, sign, to) }

// Ask notes a question that need not stop the reading. [Builder.Finish] fails with them all.
func (b *Builder) Ask(question Question) { b.open.Add(question) }

// Asked reports whether a topic has come up, which spares wording its question again.
func (b *Builder) Asked(topic string) bool {
	return slices.ContainsFunc(b.open.List, func(asked Question) bool { return asked.Topic == topic })
}

// AskAboutWeight is for a value that no edge can weigh.
func (b *Builder) AskAboutWeight(from, to int32, problem string, more ...Choice) {
	if b.Asked("weight") {
		return
	}
	edge := ShowEdge(b.Keys[from], "to", b.Keys[to])
	b.Ask(Question{
		Topic:   "weight",
		Text:    fmt.Sprintf("What does the edge from %s weigh? %s. Correct it, or choose", edge, problem),
		Choices: append(more, Choice{Options{Weight: NoWeight}, "the graph has no weights", []string{edge}}),
	})
}

func (b *Builder) askAboutOrientation() {
	from, to := b.Keys[b.firstArc.A], b.Keys[b.firstArc.B]
	choice := func(orientation Orientation, meaning string) Choice {
		return Choice{Options{Orientation: orientation}, meaning, b.preview(orientation, false)[:min(len(b.first), Previewed)]}
	}
	b.Ask(Question{Topic: "orientation", Text: "Which way do the edges act?", Choices: []Choice{
		choice(Natural, fmt.Sprintf("%.40s acts on %.40s", from, to)),
		choice(Reverse, fmt.Sprintf("%.40s acts on %.40s, as when %.40[2]s depends on %.40[1]s", to, from)),
		choice(Undirected, "both"),
	}})
}
