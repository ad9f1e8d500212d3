package spread

import (
	"cmp"
	"io"

	"gol-neo4j/internal/query/rows"
)

// A Table is an answer as rows, which can be printed or written back.
type Table struct {
	Columns []string
	Length  int
	Row     func(i int) []any
}

// WriteCSV writes a grid's positions as a user would type them.
func (t Table) WriteCSV(w io.Writer) error {
	printer := rows.CSV(w)
	err := printer.Columns(t.Columns)
	for i := 0; i < t.Length && err == nil; i++ {
		values := t.Row(i)
		for column, value := range values {
			if position, onGrid := value.([2]int); onGrid {
				values[column] = KeyText(position)
			}
		}
		err = printer.Row(values)
	}
	return cmp.Or(err, printer.Close())
}
