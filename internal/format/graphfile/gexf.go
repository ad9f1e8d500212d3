package graphfile

import (
	"cmp"

	"gol-neo4j/internal/spaces/graphbuild"
)

// gexf is Gephi's own format.
type gexf struct {
	*reader
	declarations
	direction graphbuild.Direction
}

func (r *reader) readGEXF() error {
	return r.readXML("gexf", &gexf{reader: r, declarations: newDeclarations()})
}

func (g *gexf) open(e *xmlElement) error {
	if e.name == "graph" {
		g.direction = directionOf(e.tag.get("defaultedgetype"), graphbuild.Mutual)
	}
	return nil
}

func (g *gexf) close(e *xmlElement) error {
	switch {
	case e.name == "default":
		e.parent.values = attributes{{"default", string(e.text)}}
	case e.name == "attribute":
		return g.declare(e.parent.tag.get("class"), e.tag.get("id"), e.tag.get("title"), e)
	case e.name == "attvalue" && e.isIn("attvalues"):
		owner, id := e.parent.parent, cmp.Or(e.tag.get("for"), e.tag.get("id"))
		owner.values = append(owner.values, attribute{cmp.Or(g.nameOf(owner.name, id), id), e.tag.get("value")})
	case e.name == "position":
		e.parent.values = append(e.parent.values, e.tag...)
	case e.name == "node":
		values := append(g.valuesOf(e), e.tag.without("id")...)
		if err := g.node(e.tag.get("id"), values); err != nil {
			return err
		}
		g.drawnAt(e.tag.get("id"), values)
	case e.name == "edge":
		values := append(e.tag.without("id", "source", "target", "type"), g.valuesOf(e)...)
		return g.edge(e.tag.get("source"), e.tag.get("target"), directionOf(e.tag.get("type"), g.direction), values)
	}
	return nil
}
