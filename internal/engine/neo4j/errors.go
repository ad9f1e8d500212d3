package neo4j

import (
	"errors"
	"fmt"

	"gol-neo4j/internal/life"
)

// What can be wrong with a stored board, to be matched with [errors.Is].
var (
	ErrHalfBuilt     = errors.New("is not whole: its build or deletion was interrupted")
	ErrHalfReplaced  = errors.New("is between its old cells and its new ones, which are whole")
	ErrFormatVersion = errors.New("was stored in another format")
	ErrOrphans       = errors.New("has no LifeBoard node, but there are cells that name it")
	ErrStrangers     = errors.New("is named by Cell nodes that this program did not make")
	// ErrNotAdoptable means that there are no loose cells, or that they are no grid.
	ErrNotAdoptable = errors.New("there is no grid to adopt")
	// ErrReshaped is for a board of an earlier release, which did not store what its past needs after such a change.
	ErrReshaped = errors.New("was given another rule or other cells by hand, and going on would lose its past")
	// ErrNoRoom means that a replacement was refused by a [Quota], to keep the old board.
	ErrNoRoom = fmt.Errorf("was kept%.0w", life.ErrInvalid)
)

// unlessGone is for work that has nothing to do if there is no such board.
func unlessGone(err error) error {
	if errors.Is(err, life.ErrNoBoard) {
		return nil
	}
	return err
}
