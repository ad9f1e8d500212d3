package life

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Kinds of failure, to be matched with [errors.Is].
var (
	// ErrInvalid marks a fault in what the user asked for. Nothing was changed.
	ErrInvalid = errors.New("invalid input")
	// ErrUnsupported marks input that is well formed but outside this program's
	// scope. Such an error is also an [ErrInvalid].
	ErrUnsupported = errors.New("unsupported input")
	// ErrNoFit marks cells that need a larger board. It too is an [ErrInvalid].
	ErrNoFit = errors.New("the board is too small")
	// ErrNeedsGrid marks a feature that a graph cannot have. It is one as well.
	ErrNeedsGrid = errors.New("the board is no grid")
	// ErrNeedsBounds marks a feature that the endless plane cannot have. So is this.
	ErrNeedsBounds = errors.New("the board is endless")

	// ErrNoBoard means that no board has the name asked for.
	ErrNoBoard = errors.New("does not exist")
	// ErrBoardExists means that the name of a new board is taken.
	ErrBoardExists = errors.New("already exists")
	// ErrBoardReplaced means that the board in use was deleted or replaced.
	ErrBoardReplaced = errors.New("was deleted or replaced by another client")
)

// A Field is a part of a request, by its flag's name. As an argument of [Refusef] it is worded by the front end.
type Field string

type inputError struct {
	kind   error
	format string
	args   []any
}

func (e *inputError) Error() string { return fmt.Sprintf(e.format, e.args...) }

// Worded is an error's message, with a front end's own words for any fields.
func Worded(err error, word func(Field) string) string {
	input, ok := errors.AsType[*inputError](err)
	if !ok {
		return err.Error()
	}
	args := slices.Clone(input.args)
	for i, arg := range args {
		if field, isField := arg.(Field); isField {
			args[i] = word(field)
		}
	}
	return strings.Replace(err.Error(), input.Error(), fmt.Sprintf(input.format, args...), 1)
}

func (e *inputError) Unwrap() []error { return []error{ErrInvalid, e.kind} }

// Refusef returns an [ErrInvalid] that is also of a narrower kind. The message says
// what happened, and each front end knows its own next step for the kind.
func Refusef(kind error, format string, args ...any) error {
	_ = fmt.Sprintf(format, args...) // which has go vet check each caller's format
	return &inputError{kind, format, args}
}

// Invalidf returns an [ErrInvalid] with its own message.
func Invalidf(format string, args ...any) error { return Refusef(ErrInvalid, format, args...) }

// Unsupportedf returns an [ErrUnsupported] with its own message.
func Unsupportedf(format string, args ...any) error { return Refusef(ErrUnsupported, format, args...) }

// NamedError is a failure that is about one board.
type NamedError struct {
	Board string
	Kind  error
}

func (e *NamedError) Error() string { return fmt.Sprintf("board %q %v", e.Board, e.Kind) }

func (e *NamedError) Unwrap() error { return e.Kind }

// BoardError says which board a failure is about, as in `board "a" does not exist`.
func BoardError(name string, kind error) error { return &NamedError{name, kind} }
