package life

import (
	"errors"
	"fmt"
)

// Kinds of failure, to be matched with [errors.Is].
var (
	// ErrInvalid marks a fault in what the user asked for. Nothing was changed.
	ErrInvalid = errors.New("invalid input")
	// ErrUnsupported marks input that is well formed but outside this program's
	// scope. Such an error is also an [ErrInvalid].
	ErrUnsupported = errors.New("unsupported input")

	// ErrNoBoard means that no board has the name asked for.
	ErrNoBoard = errors.New("does not exist")
	// ErrBoardExists means that the name of a new board is taken.
	ErrBoardExists = errors.New("already exists")
	// ErrBoardReplaced means that the board in use was deleted or replaced.
	ErrBoardReplaced = errors.New("was deleted or replaced by another client")
)

type inputError struct {
	message     string
	unsupported bool
}

func (e *inputError) Error() string { return e.message }

func (e *inputError) Is(kind error) bool {
	return kind == ErrInvalid || (e.unsupported && kind == ErrUnsupported)
}

// Invalidf returns an [ErrInvalid] with its own message.
func Invalidf(format string, args ...any) error {
	return &inputError{message: fmt.Sprintf(format, args...)}
}

// Unsupportedf returns an [ErrUnsupported] with its own message.
func Unsupportedf(format string, args ...any) error {
	return &inputError{message: fmt.Sprintf(format, args...), unsupported: true}
}

// NamedError is a failure that is about one board.
type NamedError struct {
	Board string
	Kind  error
}

func (e *NamedError) Error() string { return fmt.Sprintf("board %q %v", e.Board, e.Kind) }

func (e *NamedError) Unwrap() error { return e.Kind }

// BoardError says which board a failure is about, as in `board "a" does not exist`.
func BoardError(name string, kind error) error { return &NamedError{name, kind} }
