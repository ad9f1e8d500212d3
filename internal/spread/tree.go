package spread

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/textfile"
)

// deepest keeps a long chain from running off the screen. A branch that is cut there goes on as a tree of its own.
const deepest = 16

// HasTree reports whether all runs were alike, so that [Report.Tree] can say how they went.
func (r *Report) HasTree() bool { return r.causes != nil }

// Tree yields the lines of a drawing of who brought down whom. Each cell that was reached stands under its Via.
func (r *Report) Tree() iter.Seq[string] {
	return func(yield func(string) bool) {
		t := tree{Report: r, children: map[int32][]int32{}, yield: yield}
		for position, cell := range r.Cells {
			if causes := r.causes[position]; causes != nil {
				t.children[causes[0]] = append(t.children[causes[0]], int32(position))
			} else if cell.Risk > 0 {
				t.roots = append(t.roots, int32(position))
			}
		}
		for ; len(t.roots) > 0; t.roots = t.roots[1:] {
			if root := t.roots[0]; !yield(t.label(root)) || !t.drawBelow(root, "", 1) {
				return
			}
		}
	}
}

type tree struct {
	*Report
	roots    []int32
	children map[int32][]int32
	yield    func(string) bool
}

func (t *tree) drawBelow(parent int32, indent string, depth int) (goOn bool) {
	children := t.children[parent]
	slices.SortStableFunc(children, func(a, b int32) int { return cmp.Compare(t.reachedAt(a), t.reachedAt(b)) })
	for i, child := range children {
		branch, below := "├── ", "│   "
		if i == len(children)-1 {
			branch, below = "└── ", "    "
		}
		line, isCut := indent+branch+t.label(child), depth == deepest && t.children[child] != nil
		if isCut {
			line, t.roots = line+", continued below", append(t.roots, child)
		}
		if !t.yield(line) || !isCut && !t.drawBelow(child, indent+below, depth+1) {
			return false
		}
	}
	return true
}

func (t *tree) reachedAt(position int32) float64 { return t.Cells[position].Generation.(float64) }

func (t *tree) name(position int32) string { return textfile.Escape(KeyText(t.Cells[position].Key)) }

// label is as in "cache (step 2, with cache-b and 3 more)".
func (t *tree) label(position int32) string {
	if t.reachedAt(position) == 0 {
		return t.name(position)
	}
	label := fmt.Sprintf("%s (%s %s", t.name(position), t.Generation, Rounded(t.reachedAt(position)))
	causes := t.causes[position]
	if len(causes) > 1 {
		label += ", with " + t.name(causes[1])
	}
	if len(causes) > 2 {
		label += fmt.Sprintf(" and %s more", english.Thousands(len(causes)-2))
	}
	return label + ")"
}
