package pattern

import (
	"bufio"
	"io"

	"gol-neo4j/internal/life"
)

// WriteRLE writes a board with its size, position, rule, topology and generation.
func WriteRLE(w io.Writer, board life.Snapshot) error { return buffered(w, board, writeRLE) }

// WritePlaintext writes a board as a .cells picture.
func WritePlaintext(w io.Writer, board life.Snapshot) error {
	return buffered(w, board, writePlaintext)
}

// WriteLife106 writes the coordinates of a board's live cells.
func WriteLife106(w io.Writer, board life.Snapshot) error { return buffered(w, board, writeLife106) }

// buffered spares the writers from checking errors: a bufio.Writer keeps the first for Flush.
func buffered(w io.Writer, board life.Snapshot, write func(*bufio.Writer, life.Snapshot)) error {
	if _, err := board.Topology("a pattern file"); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	write(out, board)
	return out.Flush()
}
