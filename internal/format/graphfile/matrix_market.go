package graphfile

import (
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
)

// matrixMarket takes each entry of a square matrix as an edge from its row to its column, which count from 1.
type matrixMarket struct {
	*reader
	direction           graphbuild.Direction
	side, entries, seen int
}

func (r *reader) readMatrixMarket() error {
	m := &matrixMarket{reader: r}
	if err := r.eachLine(m.take); err != nil {
		return err
	}
	if m.seen != m.entries {
		return life.Invalidf("%s has %d entries where it promises %d; check that it is whole", r.Name, m.seen, m.entries)
	}
	return nil
}

func (m *matrixMarket) take(text string) error {
	fields := strings.Fields(text)
	switch {
	case m.direction == graphbuild.Unstated && banner().MatchString(text):
		return m.takeBanner(strings.Fields(strings.ToLower(text)))
	case isComment(text):
		return nil
	case m.side == 0:
		return m.takeCounts(text)
	}
	_, hasRow := m.Number(fields[0])
	_, hasColumn := m.Number(fields[min(1, len(fields)-1)])
	if !hasRow || !hasColumn || len(fields) < 2 {
		return life.Invalidf("an entry is a row and a column from 1 to %d; correct it", m.side)
	}
	m.seen++
	return m.edge(fields[0], fields[1], m.direction, m.onlyValue(fields[2:]))
}

func (m *matrixMarket) takeBanner(words []string) error {
	if slices.Contains(words, "array") {
		return life.Invalidf("this Matrix Market file lists every value; save it in coordinate form")
	}
	m.direction = graphbuild.Mutual
	if slices.Contains(words, "general") {
		m.direction = graphbuild.OneWay
	}
	return nil
}

func (m *matrixMarket) takeCounts(text string) error {
	var columns int
	if _, err := fmt.Sscan(text, &m.side, &columns, &m.entries); err != nil || m.side != columns || m.side < 1 {
		return life.Invalidf("a graph's matrix is square, and this line should give its rows, columns and entries")
	}
	if err := life.CheckGraphSize(float64(m.side), float64(m.entries/2), m.Limit); err != nil {
		return err
	}
	m.Numbered(1, m.side)
	return nil
}
