package graphfile

import (
	"cmp"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
)

// formatVersion says what the rule in an exported board means.
const formatVersion = 4

type graphML struct {
	*reader
	declarations
	direction graphbuild.Direction
}

func (r *reader) readGraphML() error {
	return r.readXML("graphml", &graphML{reader: r, declarations: newDeclarations()})
}

func (g *graphML) open(e *xmlElement) error {
	if e.name != "graph" {
		return nil
	}
	g.direction = directionOf(e.tag.get("edgedefault"), graphbuild.Unstated)
	// A board that was exported comes back as it was, unless the user says otherwise.
	if g.nameOf("graph", "life.rule") != "" {
		g.isVersion3 = g.nameOf("graph", "life.formatVersion") == ""
		if g.direction == graphbuild.OneWay {
			g.Options.Orientation = cmp.Or(g.Options.Orientation, graphbuild.Natural)
		}
	}
	return nil
}

func (g *graphML) close(e *xmlElement) error {
	switch e.name {
	case "default":
		e.parent.values = attributes{{"default", string(e.text)}}
	case "key":
		return g.declareKey(e)
	case "data":
		id := e.tag.get("key")
		name := cmp.Or(g.nameOf(e.parent.name, id), id)
		if e.isIn("graph") {
			return g.takeOwn(name, strings.TrimSpace(string(e.text)))
		}
		e.parent.values = append(e.parent.values, attribute{name, string(e.text)})
	case "NodeLabel": // yEd's, within the data of a node's shape
		if node := e.enclosing("node"); node != nil {
			node.values = append(node.values, attribute{"label", strings.TrimSpace(string(e.text))})
		}
	case "node":
		values := g.valuesOf(e)
		if err := g.node(e.tag.get("id"), values); err != nil {
			return err
		}
		g.drawnAt(e.tag.get("id"), values)
	case "edge":
		return g.edge(e.tag.get("source"), e.tag.get("target"), directionOf(e.tag.get("directed"), g.direction), g.valuesOf(e))
	}
	return nil
}

func (g *graphML) declareKey(e *xmlElement) error {
	id := e.tag.get("id")
	owners := []string{e.tag.get("for")}
	if owners[0] == "" || owners[0] == "all" {
		owners = []string{"graph", "node", "edge"}
	}
	for _, owner := range owners {
		if err := g.declare(owner, id, cmp.Or(e.tag.get("attr.name"), id), e); err != nil {
			return err
		}
	}
	return nil
}

func (g *graphML) takeOwn(name, value string) error {
	switch name {
	case "life.formatVersion":
		if version, _ := strconv.Atoi(value); version > formatVersion {
			return life.Unsupportedf(
				"this board has format version %d, and this program knows up to %d; use a later release",
				version,
				formatVersion,
			)
		}
	case "life.rule":
		g.Rule = value
	case "life.randomSeed":
		if seed, err := strconv.ParseUint(value, 10, 64); err == nil {
			g.RandomSeed = &seed
		}
	case "life.generation":
		if generation, err := strconv.ParseInt(value, 10, 54); err == nil {
			g.Generation = max(0, generation)
		}
	}
	return nil
}
