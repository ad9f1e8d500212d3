package graphfile

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"gol-neo4j/internal/life"
)

// An xmlElement is one that is open, or has just been closed.
type xmlElement struct {
	name   string
	parent *xmlElement
	// tag has the attributes in its tag, and values those that a reader has gathered from its children.
	tag, values attributes
	text        []byte
}

func (e *xmlElement) isIn(name string) bool { return e.parent != nil && e.parent.name == name }

// enclosing is nil if no element of that name is open.
func (e *xmlElement) enclosing(name string) *xmlElement {
	for e != nil && e.name != name {
		e = e.parent
	}
	return e
}

// xmlFormat is told when each element opens and closes.
type xmlFormat interface {
	open(*xmlElement) error
	close(*xmlElement) error
}

// readXML streams a document whose root must have this name.
func (r *reader) readXML(root string, format xmlFormat) error {
	offset := 0
	for piece := range strings.SplitAfterSeq(r.text, "<") {
		if len(piece) > maxPiece {
			return r.at(r.lineAt(offset), tooLong("this tag or its text"))
		}
		offset += len(piece)
	}
	decoder := xml.NewDecoder(strings.NewReader(r.text))
	decoder.CharsetReader = decodeCharset
	walk := xmlWalk{root: root, format: format}
	for {
		token, err := decoder.Token()
		if err == nil {
			err = walk.take(token)
		}
		line, _ := decoder.InputPos()
		switch {
		case err == nil:
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, life.ErrInvalid):
			return r.at(line, err)
		default:
			return r.invalid(line, "%v; check that the file is whole", err)
		}
	}
}

func decodeCharset(label string, text io.Reader) (io.Reader, error) {
	if strings.HasPrefix(strings.ToLower(label), "utf") { // it was decoded by its byte-order mark
		return text, nil
	}
	return charset.NewReaderLabel(label, text)
}

type xmlWalk struct {
	root    string
	format  xmlFormat
	current *xmlElement
	depth   int
	// others counts the elements since the last node or edge.
	others int
	graphs int
}

func (w *xmlWalk) take(token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		w.current = &xmlElement{name: token.Name.Local, parent: w.current}
		for _, value := range token.Attr {
			w.current.tag = append(w.current.tag, attribute{value.Name.Local, value.Value})
		}
		w.depth++
		w.others++
		if err := w.check(w.current); err != nil {
			return err
		}
		return w.format.open(w.current)
	case xml.EndElement:
		closed := w.current
		w.current = closed.parent
		w.depth--
		return w.format.close(closed)
	case xml.CharData:
		if w.current != nil && slices.Contains([]string{"data", "default", "NodeLabel"}, w.current.name) {
			w.current.text = append(w.current.text, token...)
		}
	}
	return nil
}

func (w *xmlWalk) check(e *xmlElement) error {
	switch {
	case e.parent == nil && e.name != w.root:
		return life.Unsupportedf("this is a %.20s file, which is not read as a graph; save the graph as GraphML", strings.ToUpper(e.name))
	case w.depth > maxDepth:
		return errTooDeep
	case w.others > maxAttributes:
		return errTooWide
	case (e.name == "graph" || e.name == "nodes") && (e.isIn("node") || e.isIn("edge")):
		return life.Unsupportedf("this %s holds a graph of its own; ungroup it", e.parent.name)
	case e.name == "hyperedge":
		return life.Unsupportedf("this is a hyperedge; write it as edges between two nodes")
	case e.name == "node", e.name == "edge":
		w.others = 0
	case e.name == "graph" && e.isIn(w.root):
		if w.graphs++; w.graphs > 1 {
			return errSecondGraph
		}
	}
	return nil
}

// declarations are the attributes that an XML file announces.
type declarations struct {
	// names go by an attribute's owner, such as "node", and its id.
	names    map[[2]string]string
	defaults map[string]attributes
}

func newDeclarations() declarations {
	return declarations{map[[2]string]string{}, map[string]attributes{}}
}

func (d declarations) nameOf(owner, id string) string { return d.names[[2]string{owner, id}] }

// declare takes any default from the element's values.
func (d declarations) declare(owner, id, name string, e *xmlElement) error {
	d.names[[2]string{owner, id}] = name
	if len(e.values) > 0 {
		d.defaults[owner] = append(d.defaults[owner], attribute{name, e.values.get("default")})
	}
	if len(d.names) > maxAttributes/100 {
		return life.Invalidf("this file declares over the limit of %d attributes; save it with fewer", maxAttributes/100)
	}
	return nil
}

// valuesOf adds the defaults of those that an element lacks.
func (d declarations) valuesOf(e *xmlElement) attributes {
	values := e.values
	for _, usual := range d.defaults[e.name] {
		if !slices.ContainsFunc(e.values, func(own attribute) bool { return own.name == usual.name }) {
			values = append(values, usual)
		}
	}
	return values
}
