package history

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"math"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// These forms are stored, so they may never change. Cells are as [life.EncodeCells] writes
// them. Edges are, for each in turn, the steps of its two ends from the one before, as
// varints, and then any weight's 64 bits as one more. Either is then deflated.

var errUnreadable = errors.New("a checkpoint cannot be read")

const mostUnpacked = 1 << 28

func encodeEdges(adjacency *life.Adjacency) (data []byte) {
	var last life.Edge
	for _, edge := range adjacency.Edges() {
		data = binary.AppendVarint(data, int64(edge.A-last.A))
		data = binary.AppendVarint(data, int64(edge.B-last.B))
		if adjacency.Weighted {
			data = binary.AppendVarint(data, int64(math.Float64bits(edge.Weight)))
		}
		last = edge
	}
	return data
}

// shapeDigest changes when a board gets another rule or random seed, or other cells.
func shapeDigest(board life.Snapshot) string {
	shape := append([]byte(board.Space.Describe(rules.AsStored(board.Rule)).Rule+" "), board.Space.Fingerprint()...)
	if seed := board.SeedOfChance(); seed != nil {
		shape = binary.AppendUvarint(shape, *seed)
	}
	return life.DigestBytes(shape)
}

// Pack gives cells as a [life.Checkpoint] holds them.
func Pack(cells life.Cells) []byte { return deflate(life.EncodeCells(cells)) }

func deflate(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed) // the level is valid, and a buffer takes any write
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

// eachRecord hands over the numbers of packed data, so many at a time, until take refuses some.
func eachRecord(packed []byte, size int, take func([]int) bool) error {
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), mostUnpacked))
	for record := make([]int, size); err == nil && len(data) > 0; {
		for i := range record {
			number, length := binary.Varint(data)
			if length <= 0 {
				return errUnreadable
			}
			record[i] = int(number)
			data = data[length:]
		}
		if !take(record) {
			return errUnreadable
		}
	}
	return err
}

func unpackCells(packed []byte, like life.Snapshot) (life.Cells, error) {
	var cell life.Cell
	canvas := like.Space.NewCanvas()
	err := eachRecord(packed, 3, func(record []int) bool {
		cell = cell.Plus(life.Cell{X: record[0], Y: record[1]})
		ok := like.Space.Contains(cell) && record[2] > 0 && record[2] < like.Rule.States()
		if ok {
			canvas.Put(cell, life.State(record[2]))
		}
		return ok
	})
	return canvas.Cells(), err
}

func unpackEdges(packed []byte, cells int, kind life.EdgeKind) (*life.Adjacency, error) {
	recordSize := 2
	if kind.Weighted {
		recordSize++
	}
	var edges []life.Edge
	var a, b int
	err := eachRecord(packed, recordSize, func(record []int) bool {
		a, b = a+record[0], b+record[1]
		edge := life.Edge{A: int32(a), B: int32(b)}
		if kind.Weighted {
			edge.Weight = math.Float64frombits(uint64(record[2]))
		}
		edges = append(edges, edge)
		return min(a, b) >= 0 && max(a, b) < cells && life.CheckWeight(edge.Weight) == nil
	})
	if err != nil {
		return nil, err
	}
	return life.NewAdjacency(cells, kind, edges), nil
}

// WiringDigest differs between boards whose rule, space or edges differ.
func WiringDigest(board life.Snapshot) string { return shapeDigest(board) + edgesDigest(board.Space) }
