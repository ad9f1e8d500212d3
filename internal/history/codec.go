package history

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"math"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

// These forms are stored, so they may never change. Cells are as [life.EncodeCells] writes
// them. Edges are, for each in turn, the steps of its two ends from the one before, as
// varints, and then any weight's 64 bits as one more. Any traits come before them, as the varints
// -1 and the length of their JSON, and then that. Either is then deflated.

var errUnreadable = errors.New("a checkpoint cannot be read")

const (
	mostUnpacked = 1 << 28
	// traitsMark is no edge's first step.
	traitsMark = -1
)

func encodeEdges(adjacency *life.Adjacency) (data []byte) {
	if !adjacency.Traits.IsZero() {
		traits, _ := json.Marshal(adjacency.Traits) // it has only text and finite numbers
		data = append(binary.AppendVarint(binary.AppendVarint(nil, traitsMark), int64(len(traits))), traits...)
	}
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

func inflate(packed []byte) ([]byte, error) {
	return io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), mostUnpacked))
}

// eachRecord hands over the numbers of some data, so many at a time, until take refuses some.
func eachRecord(data []byte, size int, take func([]int) bool) error {
	for record := make([]int, size); len(data) > 0; {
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
	return nil
}

func unpackCells(packed []byte, like life.Snapshot) (life.Cells, error) {
	var cell life.Cell
	canvas := like.Space.NewCanvas()
	data, damaged := inflate(packed)
	err := eachRecord(data, 3, func(record []int) bool {
		cell = cell.Plus(life.Cell{X: record[0], Y: record[1]})
		ok := like.Space.Contains(cell) && record[2] > 0 && record[2] < like.Rule.States()
		if ok {
			canvas.Put(cell, life.State(record[2]))
		}
		return ok
	})
	return canvas.Cells(), cmp.Or(damaged, err)
}

func unpackEdges(packed []byte, cells int, kind life.EdgeKind) (*life.Adjacency, error) {
	data, err := inflate(packed)
	if err != nil {
		return nil, err
	}
	traits, data, err := cutTraits(data, cells)
	if err != nil {
		return nil, err
	}
	recordSize := 2
	if kind.Weighted {
		recordSize++
	}
	var edges []life.Edge
	var a, b int
	err = eachRecord(data, recordSize, func(record []int) bool {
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
	return life.NewAdjacency(cells, kind, edges).WithTraits(traits), nil
}

func cutTraits(data []byte, cells int) (traits life.Traits, rest []byte, err error) {
	mark, markSize := binary.Varint(data)
	if mark != traitsMark {
		return traits, data, nil
	}
	length, lengthSize := binary.Varint(data[markSize:])
	data = data[markSize+max(0, lengthSize):]
	if length <= 0 || length > int64(len(data)) || json.Unmarshal(data[:length], &traits) != nil {
		return traits, nil, errUnreadable
	}
	if traits.Limits != nil && len(traits.Limits) != cells || traits.Immune != nil && len(traits.Immune) != cells {
		return traits, nil, errUnreadable
	}
	return traits, data[length:], nil
}

// WiringDigest differs between boards whose rule, space or edges differ.
func WiringDigest(board life.Snapshot) string { return shapeDigest(board) + edgesDigest(board.Space) }
