package setup

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
)

// usualSoup seeds a graph that nothing else does.
const usualSoup = "35%"

// namesCells reports whether the user has said which of a graph's cells are alive.
func (r Request) namesCells() bool { return r.Alive != nil || r.AliveFile != nil || r.Known != "" }

func (r Request) onGraph(limit life.Limit) (board life.Snapshot, err error) {
	alive, rule := r.Graph.Alive, r.Graph.Rule
	if r.Known != "" {
		if alive, rule, err = r.Graph.Pattern(r.Known); err != nil {
			return board, err
		}
	}
	g, err := r.withImmune(r.Graph.Graph)
	if err != nil {
		return board, err
	}
	board = life.Snapshot{Board: r.Board, Space: g}
	if board, err = withRule(board, cmp.Or(r.Rule, rule, r.UsualRule, rules.Conway().String()), limit); err != nil {
		return board, err
	}
	switch {
	case r.Known != "":
		board.Cells, err = withKeysAlive(g, alive)
	case r.namesCells():
		board.Cells, err = listedKeys(g, r.Alive, r.AliveFile)
	case r.Random != "" || alive == nil:
		board.Cells, err = Soup(board.Space, cmp.Or(r.Random, usualSoup), r.RandomSeed)
	default:
		board.Generation = r.Graph.Generation
		board.Cells, err = withKeysAlive(g, alive)
	}
	if err == nil {
		board, err = r.withLaterStates(board)
	}
	if err != nil {
		return board, err
	}
	return board, r.checkImmunity(board)
}

// listedKeys marks the cells that are named in a file, or else in some lists.
func listedKeys(g *spaces.Graph, lists []string, file *KeyList) (life.Cells, error) {
	keys, err := parseKeys(strings.Join(lists, "\n"), g)
	if file != nil {
		keys, err = file.keysIn(g)
	}
	if err != nil {
		return nil, err
	}
	return withKeysAlive(g, keys)
}

func withKeysAlive(g *spaces.Graph, keys []string) (_ life.Cells, err error) {
	live := make([]life.Cell, len(keys))
	for i, key := range keys {
		if live[i], err = g.Find(key); err != nil {
			return nil, err
		}
	}
	return life.NewBitmap(g.Bounds(), live...), nil
}

// withLaterStates gives the cells that are not alive the states in their file. If
// that has none they are at rest, so that under WireWorld the graph is the wire.
func (r Request) withLaterStates(board life.Snapshot) (life.Snapshot, error) {
	var edits []life.Edit
	resting := board.Rule.Resting()
	fromFile := r.Graph.States != nil && !r.namesCells() && r.Random == ""
	for number, key := range r.Graph.Graph.Keys {
		edit := life.Edit{Cell: life.Cell{X: number}, State: resting}
		if fromFile {
			edit.State = r.Graph.States[key]
		}
		if int(edit.State) >= board.Rule.States() {
			return board, tooManyStates(r.Graph.Name, edit.State, board.Rule)
		}
		if edit.State > 1 && !board.Cells.Alive(edit.Cell) {
			edits = append(edits, edit)
		}
	}
	return board.With(edits...), nil
}

// withRule gives a wired board a rule.
func withRule(board life.Snapshot, text string, limit life.Limit) (_ life.Snapshot, err error) {
	if rules.NamesGrid(text) {
		return board, life.Invalidf(
			"rule %.80q names a grid, and this board has its own edges; leave out the last colon and what follows",
			text,
		)
	}
	if board.Rule, err = rules.Parse(text); err != nil {
		return board, err
	}
	// Nobody writes the counts 0 and 1 in that order, or 1 twice.
	if count := rules.AmbiguousCount(text); (count == 10 || count == 11) && OwnEdges(board).MaxDegree() >= count {
		return board, life.Invalidf(
			"in rule %.80s, %d may be one count or two; write %[2]d..%[2]d for one, or the rule as %s",
			text,
			count,
			board.Rule,
		)
	}
	if graph := spaces.OwnGraph(board); graph != nil {
		if board.Space, err = graph.Under(board.Rule); err != nil {
			return board, err
		}
	}
	return board, board.Space.Check(board.Rule, limit)
}

// parseKeys reads lines of CSV. Blanks around a key count only if the graph has such a key.
func parseKeys(text string, g *spaces.Graph) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.TrimLeadingSpace, reader.FieldsPerRecord = true, -1
	lines, err := reader.ReadAll()
	if err != nil {
		return nil, life.Invalidf(`the keys cannot be read: %v; write them like a,b,"c,d"`, errors.Unwrap(err))
	}
	keys := slices.Concat(lines...)
	for i, key := range keys {
		if _, err := g.Find(key); err != nil {
			keys[i] = strings.TrimSpace(key)
		}
	}
	return keys, nil
}

// Notes say what a user should know of the board that the request has made.
func (r Request) Notes(board life.Snapshot) (notes []string) {
	if r.Graph != nil {
		notes = slices.Clone(r.Graph.Notes)
	}
	if board.Describe().Weighted && !board.Rule.Needs().Weights {
		notes = append(notes, fmt.Sprintf("rule %s counts neighbours, so it ignores the weights; the board keeps them", board.Rule))
	}
	if graph := spaces.OwnGraph(board); graph != nil && !board.Rule.Needs().Weights && graph.Attributes()[rules.ImmuneAttribute] != nil {
		notes = append(notes, fmt.Sprintf("rule %s counts neighbours, so it ignores immunity; the board keeps it", board.Rule))
	}
	count := rules.AmbiguousCount(r.Rule)
	edges := OwnEdges(board)
	if count > 0 && edges != nil && edges.MaxDegree() >= count {
		notes = append(
			notes,
			fmt.Sprintf(
				"%s is read as %s, a count to each digit; for a count of %d write %[3]d..%[3]d, as in B%[3]d..%[3]d/S2",
				r.Rule,
				board.Rule,
				count,
			),
		)
	}
	return notes
}
