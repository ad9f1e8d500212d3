package rows

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"math"
	"strings"

	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/textfile"
)

type jsonArray struct {
	out     *bufio.Writer
	columns []string
	started bool
}

// JSON writes the rows of all results as one array of objects, on one line.
func JSON(w io.Writer) Printer { return &jsonArray{out: bufio.NewWriter(w)} }

func (j *jsonArray) Columns(names []string) error {
	j.columns = names
	return nil
}

func (j *jsonArray) Row(values []any) error {
	var row bytes.Buffer
	encoder := json.NewEncoder(&row)
	encoder.SetEscapeHTML(false)
	opening := "[{"
	if j.started {
		opening = ",{"
	}
	row.WriteString(opening)
	j.started = true
	for i, value := range values {
		for k, part := range []any{j.columns[i], plain(value)} {
			if err := encoder.Encode(part); err != nil {
				return err
			}
			row.Bytes()[row.Len()-1] = ":,"[k] // in place of the encoder's line end
		}
	}
	// The encoder lets some control characters through, and Cypher's escapes are JSON's too.
	_, err := j.out.WriteString(textfile.Escape(strings.TrimSuffix(row.String(), ",")) + "}")
	return err
}

func (j *jsonArray) Flush() error { return j.out.Flush() }

func (j *jsonArray) Close() error {
	if !j.started {
		j.out.WriteString("[")
	}
	j.out.WriteString("]\n")
	return j.out.Flush()
}

// plain turns a value into what JSON can hold.
func plain(value any) any {
	switch value := value.(type) {
	case nil, bool, int64, string, []byte:
		return value
	case float64:
		if !math.IsNaN(value) && !math.IsInf(value, 0) {
			return value
		}
	case []any:
		return plainList(value)
	case map[string]any:
		object := map[string]any{}
		for key, item := range value {
			object[key] = plain(item)
		}
		return object
	case bolt.Point:
		return plain(map[string]any{"x": value.X, "y": value.Y, "srid": int64(value.SpatialRefId)})
	case bolt.Point3D:
		return plain(map[string]any{"x": value.X, "y": value.Y, "z": value.Z, "srid": int64(value.SpatialRefId)})
	case bolt.Node:
		return map[string]any{"elementId": value.ElementId, "labels": plainList(value.Labels), "properties": plain(value.Props)}
	case bolt.Relationship:
		return map[string]any{
			"elementId":  value.ElementId,
			"type":       value.Type,
			"start":      value.StartElementId,
			"end":        value.EndElementId,
			"properties": plain(value.Props),
		}
	case bolt.Path:
		return map[string]any{"nodes": plainList(bolt.Walk(value)), "relationships": plainList(value.Relationships)}
	}
	return cyphertext.Literal(value)
}

func plainList[T any](items []T) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = plain(item)
	}
	return list
}
