package grade

import (
	"slices"

	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/text/lazy"
)

// Neo4j's index on a cell's board and coordinate misses the points that the same transaction has
// written, unless it is asked for one exactly. A right statement whose plan asks it for any other
// would find no trial board. Such a statement is run with another label in place of Cell, which
// its boards then have too, and which has no index.
const (
	cellLabel      = "Cell"
	unindexedLabel = "LifeTrialCell"
)

// This matches a plan's details, which have no spaces.
var inexactSeek = lazy.Regexp(`Cell\(board,coordinate\)WHERE[^,]*?ANDcoordinateISNOTNULL`)

// textOf is a statement as it is sent.
func (s *script) textOf(statement cyphertext.Statement) string {
	if s.unindexed {
		return statement.Renamed(cellLabel, unindexedLabel)
	}
	return statement.Text
}

func (s *script) label() string {
	if s.unindexed {
		return unindexedLabel
	}
	return cellLabel
}

// usualLabels undoes that.
func usualLabels(labels []string) []string {
	labels = slices.Clone(labels)
	if at := slices.Index(labels, unindexedLabel); at >= 0 {
		labels[at] = cellLabel
	}
	slices.Sort(labels)
	return labels
}
