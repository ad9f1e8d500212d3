package layout

import (
	"errors"
	"fmt"
	"strconv"

	"gol-neo4j/internal/server/bolt"
)

// ErrDamaged marks a board whose stored form is not as this program leaves it.
var ErrDamaged = errors.New("is damaged")

// PropertyError is damage to a board's own node, which no repair can guess its
// way out of. It is also an [ErrDamaged].
type PropertyError struct {
	Board, Property string
	Value           any
}

func (e *PropertyError) Error() string {
	return fmt.Sprintf("board %q %v: its %s is %s", e.Board, ErrDamaged, e.Property, Literal(e.Value))
}

func (*PropertyError) Unwrap() error { return ErrDamaged }

// Damaged is an [ErrDamaged] that says what is wrong.
func Damaged(board, format string, args ...any) error {
	return fmt.Errorf("board %q %w: %s", board, ErrDamaged, fmt.Sprintf(format, args...))
}

// Literal writes a stored value so that its type shows.
func Literal(value any) string {
	switch value := value.(type) {
	case nil:
		return "missing"
	case []any:
		if len(value) == 0 {
			return "missing"
		}
	case string:
		return fmt.Sprintf("the text %.40q", value)
	case bolt.Point:
		return "[" + strconv.FormatFloat(value.X, 'g', -1, 64) + "," + strconv.FormatFloat(value.Y, 'g', -1, 64) + "]"
	}
	return fmt.Sprintf("%.40s", fmt.Sprint(value))
}
