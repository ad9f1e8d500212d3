package setup

import (
	"context"
	"fmt"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
)

// Original is a board to copy.
type Original struct {
	Boards life.Catalog
	Name   string
	// Generation is nil for the present, and Reference replays any other.
	Generation *int64
	Reference  life.Reference
}

// Copied is a copy, with what a user should know of it.
type Copied struct {
	Board life.Snapshot
	Notes []string
	// UsesChance is set if it was shaped by a random seed that the user did not choose.
	UsesChance bool
}

// Copy makes the requested board from another. If the request changes nothing, it
// has the same generation, seed and past; otherwise it is as [Request.Restart] makes it.
func (r Request) Copy(ctx context.Context, from Original, replace bool, limit life.Limit) (made Copied, err error) {
	boards := from.Boards
	runner := sim.Runner{Engine: from.Boards.Open(from.Name), Reference: from.Reference}
	if r.Size+r.Rule+r.Topology == "" && !r.RandomSeedGiven && !r.GivesCells() && !r.describesNodes() {
		switch {
		case from.Name == r.Board:
			err = life.Invalidf("board %q would be copied onto itself; choose another name for the copy", from.Name)
		case from.Generation != nil:
			made.Board, err = runner.Fork(ctx, boards, *from.Generation, r.Board, replace)
		default:
			made.Board, err = boards.Copy(ctx, from.Name, r.Board, replace)
		}
		return made, err
	}
	original, err := runner.At(ctx, from.Generation)
	if err != nil {
		return made, err
	}
	board, err := r.Restart(original, limit)
	if err != nil {
		return made, err
	}
	made = Copied{board, r.Notes(board), r.UsesChance(board) && !r.RandomSeedGiven}
	if OwnEdges(original) != nil && OwnEdges(board) == nil {
		const dropped = "board %q is rewired, and a new size or surface drops that wiring; a copy under another rule alone keeps it"
		made.Notes = append(made.Notes, fmt.Sprintf(dropped, from.Name))
	}
	return made, boards.Create(ctx, board, replace)
}
