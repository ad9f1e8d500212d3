package rows

import (
	"encoding/csv"
	"io"
	"strconv"

	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/text/textfile"
)

type csvTable struct {
	out     *csv.Writer
	printed bool
}

// CSV prints text so that no spreadsheet takes it for a formula, and null as an empty field.
// An empty line stands between results.
func CSV(w io.Writer) Printer { return &csvTable{out: csv.NewWriter(w)} }

func (t *csvTable) Columns(names []string) error {
	if len(names) == 0 {
		return nil
	}
	if t.printed {
		if err := t.out.Write(nil); err != nil {
			return err
		}
	}
	t.printed = true
	return t.Row(asValues(names))
}

func (t *csvTable) Row(values []any) error {
	fields := make([]string, len(values))
	for i, value := range values {
		switch value := value.(type) {
		case nil:
		case string:
			fields[i] = textfile.GuardFormula(value)
		case float64:
			fields[i] = strconv.FormatFloat(value, 'g', -1, 64)
		default:
			fields[i] = textfile.GuardFormula(cyphertext.Literal(value))
		}
	}
	return t.out.Write(fields)
}

func (t *csvTable) Flush() error {
	t.out.Flush()
	return t.out.Error()
}

func (t *csvTable) Close() error { return t.Flush() }
