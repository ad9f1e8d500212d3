package graphfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/lazy"
)

var errNoJSONGraph = life.Invalidf(`it is JSON, but no list of nodes and one of "edges" or "links"; ` +
	`it should be like {"nodes": [{"id": "a"}, ...], "edges": [{"source": "a", "target": "b"}, ...]}`)

// readJSON tells a graph in one object from records: a list of them, one to a line, or pandas's columns.
func (r *reader) readJSON() error {
	// No file within the limit on text has this many, unless most of them say nothing.
	if strings.Count(r.text, "{") > life.MaxSide {
		return life.Invalidf("%s is over the limit of %s objects; check that it is a graph", r.Name, english.Thousands(life.MaxSide))
	}
	if strings.Contains(r.text, "NaN") || strings.Contains(r.text, "Infinity") {
		r.text = textOrNonNumber().ReplaceAllStringFunc(r.text, quoteBare)
	}
	first, _, _ := strings.Cut(strings.TrimSpace(r.text), "\n")
	if len(first) <= maxPiece && recordStart().MatchString(r.text[:min(len(r.text), maxPiece)]) &&
		json.Valid([]byte(strings.TrimSpace(first))) {
		r.ReadAs = "JSON lines"
		return r.eachLine(r.takeJSONLine)
	}
	raw := json.RawMessage(strings.TrimRightFunc(strings.ReplaceAll(r.text, "\u00a0\n", "  \n"), unicode.IsSpace))
	if !json.Valid(raw) {
		syntax, _ := errors.AsType[*json.SyntaxError](json.Unmarshal(raw, &struct{}{}))
		return r.invalid(r.lineAt(int(syntax.Offset)-1), "%v; check that the file is whole", syntax)
	}
	return r.inFile(r.takeJSON(bytes.TrimSpace(raw)))
}

// Python writes NaN and Infinity, which JSON lacks. They are read as text.
var textOrNonNumber = lazy.Regexp(`"(?:[^"\\]|\\.)*"|NaN|-?Infinity`)

func quoteBare(token string) string {
	if token[0] == '"' {
		return token
	}
	return `"` + token + `"`
}

// recordStart matches an object that another follows on the next line, or one of APOC's.
var recordStart = lazy.Regexp(`^\s*(?:\{[^\n]*\}[\s\x{a0}]*\n\s*\{|\{\s*"type"\s*:\s*"(?:node|relationship)")`)

func (r *reader) takeJSON(raw json.RawMessage) error {
	if isList(raw) {
		return r.takeList(raw)
	}
	file, err := parseObject(raw)
	if err != nil {
		return err
	}
	if elements, err := parseObject(file.get("elements")); err == nil { // Cytoscape's
		file = append(elements, file...)
	}
	if file.get("nodes") == nil {
		return r.takeObject(file)
	}
	if r.Options.AreForTables() {
		return errNoTable
	}
	return r.takeNodeLink(file)
}

// nodeLink is the form of NetworkX, D3, Cytoscape and Gephi.
type nodeLink struct {
	*reader
	file      jsonObject
	direction graphbuild.Direction
}

func (r *reader) takeNodeLink(file jsonObject) error {
	n := nodeLink{r, file, directionOf(file.text("directed"), graphbuild.Unstated)}
	options, _ := parseObject(file.get("options")) // only Gephi's has them
	n.direction = directionOf(options.text("type"), n.direction)
	r.ReadAs, r.listsNodes = "node-link JSON", true
	edges := file.get("edges", "links", "adjacency")
	if !isList(file.get("nodes")) || !isList(edges) || file.get("edges") != nil && file.get("links") != nil {
		return errNoJSONGraph
	}
	if err := eachObject(file.get("nodes"), "node", n.takeNode); err != nil {
		return err
	}
	if file.get("edges", "links") == nil {
		return eachItem(edges, "list", n.takeAdjacent)
	}
	byPosition := n.linksByPosition()
	return eachObject(edges, "edge", func(_ int, edge jsonObject) error {
		source, target := n.idOf(edge, "source", byPosition), n.idOf(edge, "target", byPosition)
		direction := n.direction
		if edge.text("undirected") == "true" {
			direction = graphbuild.Mutual
		}
		return r.edge(source, target, direction, edge.values().without("source", "target"))
	})
}

func (n nodeLink) takeNode(i int, node jsonObject) error {
	return n.node(cmp.Or(node.text("id", "key"), node.text("name"), strconv.Itoa(i)), node.values().without("id", "key"))
}

// position reads an end that is a node's place in the list.
func (n nodeLink) position(edge jsonObject, end string) (int, bool) {
	position, err := strconv.Atoi(string(edge.get(end)))
	return position, err == nil && position >= 0 && position < len(n.Keys)
}

func (n nodeLink) idOf(edge jsonObject, end string, byPosition bool) string {
	if position, ok := n.position(edge, end); ok && byPosition {
		return n.Keys[position]
	}
	return edge.end(end)
}

// linksByPosition reports whether edges name nodes by their places in the list, as D3 and NetworkX 1 do.
func (n nodeLink) linksByPosition() bool {
	hasIDs := true
	_ = eachObject(n.file.get("nodes"), "node", func(_ int, node jsonObject) error {
		hasIDs = node.text("id", "key") != ""
		return io.EOF // the first tells
	})
	if !hasIDs || n.file.get("links") == nil {
		return !hasIDs
	}
	allAreIDs := true
	notPosition := eachObject(n.file.get("links"), "edge", func(_ int, edge jsonObject) error {
		for _, end := range []string{"source", "target"} {
			if _, isPosition := n.position(edge, end); !isPosition {
				return io.EOF
			}
			_, isID := n.Number(edge.end(end))
			allAreIDs = allAreIDs && isID
		}
		return nil
	})
	// Only NetworkX 1 writes the graph's own attributes as a list.
	return notPosition == nil && (!allAreIDs || isList(n.file.get("graph")))
}

// takeAdjacent reads one node's list in NetworkX's adjacency form.
func (n nodeLink) takeAdjacent(i int, list json.RawMessage) error {
	if i >= len(n.Keys) || !isList(list) {
		return life.Invalidf("there should be one list for each node; correct it")
	}
	return eachObject(list, "neighbour", func(_ int, neighbour jsonObject) error {
		return n.edge(n.Keys[i], neighbour.text("id"), n.direction, neighbour.values().without("id"))
	})
}
