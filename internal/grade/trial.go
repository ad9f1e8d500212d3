package grade

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// Trial is one run of a statement on one board.
type Trial struct {
	Before life.Snapshot
	// These are there for a tick that ran to its end.
	Expected, Got life.Cells
	// unreadable has the cells whose judged property holds no state, and what it does hold.
	unreadable map[life.Cell]string
	judged     string

	// verdict says what else is wrong: how it failed, what it harmed, or how it differs from a model.
	verdict    string
	difference *difference
	// reason is the one that a grade would give, once it has been looked for.
	reason string

	space         TestSpace
	hits          int64
	onlyWhenLarge bool
}

// Wrong reports whether the statement did anything but what it should.
func (t *Trial) Wrong() bool { return t.verdict != "" || len(t.Mistakes()) > 0 }

// Mistakes lists the cells that a tick has left as they should not be.
func (t *Trial) Mistakes() []life.Cell {
	if t.Got == nil {
		return nil
	}
	var edits []life.Edit
	for cell := range t.unreadable {
		edits = append(edits, life.Edit{Cell: cell, State: 1})
	}
	return slices.Collect(t.Expected.Diff(t.Got).With(edits).Live())
}

func (t *Trial) liveNeighbours(cell life.Cell) (live []life.Cell) {
	for _, neighbour := range t.Before.Surroundings(cell).Neighbours {
		if neighbour.State == 1 {
			live = append(live, neighbour.Cell)
		}
	}
	return live
}

// focus is the mistake that has the fewest live cells about it, and so is easiest to see. If
// there is none, it is the first live cell.
func (t *Trial) focus() (cell life.Cell, crowd int, found bool) {
	for cell = range t.Before.Cells.Live() {
		break
	}
	for _, mistake := range t.Mistakes() {
		live := len(t.liveNeighbours(mistake))
		if t.Before.Cells.Alive(mistake) {
			live++
		}
		if !found || live < crowd {
			cell, crowd, found = mistake, live, true
		}
	}
	return cell, crowd, found
}

func (t *Trial) plainerThan(other *Trial) bool {
	_, crowd, _ := t.focus()
	_, otherCrowd, _ := other.focus()
	return t.verdict != "" || crowd < otherCrowd
}

// shown is the part of the board that fits a picture, around the focus.
func (t *Trial) shown() life.Rect {
	const widest, tallest = 20, 14
	whole := t.Before.Extent()
	cell, _, _ := t.focus()
	part := life.Around(cell, life.Size{Width: min(whole.Width, widest), Height: min(whole.Height, tallest)})
	part.Corner.X = min(max(0, part.Corner.X), whole.Width-part.Width)
	part.Corner.Y = min(max(0, part.Corner.Y), whole.Height-part.Height)
	return part
}

// Summary says in one sentence how the trial went.
func (t *Trial) Summary() string {
	mistakes := t.Mistakes()
	switch {
	case t.verdict != "":
		return cmp.Or(t.reason, t.verdict)
	case t.Got == nil:
		return "it does what the model does"
	case len(mistakes) > 0:
		cell, _, _ := t.focus()
		return fmt.Sprintf("%s came out wrong, such as %s: %s", english.Count(len(mistakes), "cell"), t.Before.Space.Label(cell), t.reason)
	}
	return "every cell came out right"
}

// Picture shows the board, and how the result differs from the right one.
func (t *Trial) Picture() string {
	if t.difference == nil {
		return t.space.draw(t)
	}
	board := t.space.draw(t)
	if t.difference.noBoard {
		board = fmt.Sprintf("with no board yet, $width = %d and $height = %d\n", t.Before.Extent().Width, t.Before.Extent().Height)
	}
	return board + "\n" + t.difference.String()
}

// MarshalJSON gives the board's size, and cells as [x, y]. Cell number n of a graph is [n, 0].
func (t *Trial) MarshalJSON() ([]byte, error) {
	pairs := func(cells []life.Cell) [][2]int {
		list := make([][2]int, len(cells))
		for i, cell := range cells {
			list[i] = [2]int{cell.X, cell.Y}
		}
		return list
	}
	live := func(cells life.Cells) [][2]int {
		if cells == nil {
			cells = t.Before.Cells
		}
		return pairs(slices.Collect(cells.Live()))
	}
	shown := t.shown()
	fields := map[string]any{
		"width": t.Before.Extent().Width, "height": t.Before.Extent().Height,
		"mistakes": pairs(t.Mistakes()), "cells": live(t.Before.Cells), "expected": live(t.Expected), "got": live(t.Got),
		"picture": strings.TrimSuffix(t.Picture(), "\n"),
	}
	if cell, _, found := t.focus(); found {
		fields["cell"] = [2]int{cell.X, cell.Y}
		fields["liveNeighbours"] = pairs(t.liveNeighbours(cell))
	}
	// Live cells tell the whole story only of a tick of two states, on a board that can be shown whole.
	fields["toldByCells"] = t.Got != nil && t.Before.Rule.States() == 2 && shown == t.Before.Extent()
	fields["failed"] = t.Got == nil && t.difference == nil
	if t.difference != nil {
		t.difference.addTo(fields)
	}
	return json.Marshal(fields)
}
