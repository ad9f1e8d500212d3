package cyphertext

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

var parameter = lazy.Regexp(`\$\w+`)

// Bind returns one of the program's statements with values in place of its parameters.
func Bind(statement cypher.Statement, values map[string]any) string {
	return parameter().ReplaceAllStringFunc(statement.Code(), func(name string) string { return Literal(values[name[1:]]) })
}

// Code is Cypher that the program wrote, which [Literal] leaves as it is.
type Code string

// Literal writes a value as Cypher would have it, on one line and with no control
// character. Nodes, relationships and paths are written as patterns.
func Literal(value any) string {
	switch value := value.(type) {
	case nil:
		return "null"
	case string:
		return "'" + strings.ReplaceAll(textfile.Escape(strings.ReplaceAll(value, `\`, `\\`)), "'", `\'`) + "'"
	case Code:
		return string(value)
	case float64:
		return float(value)
	case map[string]any:
		var entries []string
		for _, key := range slices.Sorted(maps.Keys(value)) {
			entries = append(entries, name(key)+": "+Literal(value[key]))
		}
		return "{" + strings.Join(entries, ", ") + "}"
	case bolt.Point:
		return point(value.SpatialRefId, value.X, value.Y)
	case bolt.Point3D:
		return point(value.SpatialRefId, value.X, value.Y, value.Z)
	case bolt.Node:
		return "(" + element(value.Labels, value.Props) + ")"
	case bolt.Relationship:
		return "[" + element([]string{value.Type}, value.Props) + "]"
	case bolt.Path:
		return path(value)
	case time.Time:
		return value.Format(time.RFC3339Nano)
	}
	list := reflect.ValueOf(value)
	if list.Kind() != reflect.Slice {
		return textfile.Escape(fmt.Sprint(value))
	}
	items := make([]string, list.Len())
	for i := range items {
		items[i] = Literal(list.Index(i).Interface())
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func float(value float64) string {
	text := strings.NewReplacer("e+", "e", "+Inf", "Infinity", "Inf", "Infinity").Replace(strconv.FormatFloat(value, 'g', -1, 64))
	if strings.Trim(text, "-0123456789") == "" {
		text += ".0"
	}
	return text
}

var plainName = lazy.Regexp(`^[\pL_][\pL\pN_]*$`)

func name(text string) string {
	if plainName().MatchString(text) {
		return text
	}
	return "`" + strings.ReplaceAll(textfile.Escape(text), "`", "``") + "`"
}

func point(srid uint32, coordinates ...float64) string {
	var entries []string
	for i, value := range coordinates {
		entries = append(entries, "xyz"[i:i+1]+": "+strings.TrimSuffix(float(value), ".0"))
	}
	if srid != bolt.Cartesian && srid != bolt.Cartesian3D {
		entries = append(entries, fmt.Sprint("srid: ", srid))
	}
	return "point({" + strings.Join(entries, ", ") + "})"
}

func element(labels []string, properties map[string]any) string {
	var text strings.Builder
	for _, label := range labels {
		text.WriteString(":" + name(label))
	}
	if len(properties) > 0 {
		text.WriteString(" " + Literal(properties))
	}
	return strings.TrimSpace(text.String())
}

func path(p bolt.Path) string {
	var text strings.Builder
	nodes := bolt.Walk(p)
	text.WriteString(Literal(nodes[0]))
	for i, relationship := range p.Relationships {
		arrow := "-%s->%s"
		if relationship.StartElementId != nodes[i].ElementId {
			arrow = "<-%s-%s"
		}
		fmt.Fprintf(&text, arrow, Literal(relationship), Literal(nodes[i+1]))
	}
	return text.String()
}
