package graphfile

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

// WriteGraphML writes a bounded board with its states and drawing, so that it can be read back.
func WriteGraphML(w io.Writer, board life.Snapshot) error {
	g, cells, err := spaces.AsGraph(board)
	if err != nil {
		return err
	}
	ids := make([]string, len(g.Keys))
	for number, key := range g.Keys {
		if strings.ContainsFunc(key, func(r rune) bool {
			return r < ' ' && !unicode.IsSpace(r) || strings.ContainsRune("\v\f\uFFFE\uFFFF", r)
		}) {
			return life.Unsupportedf(
				"XML cannot hold the key %s, which has a control character; use CSV or Cypher",
				g.Label(life.Cell{X: number}),
			)
		}
		var id strings.Builder
		_ = xml.EscapeText(&id, []byte(key)) // a builder takes any write
		ids[number] = id.String()
	}
	out := bufio.NewWriter(w)
	out.WriteString(xml.Header + `<graphml xmlns="http://graphml.graphdrawing.org/xmlns">` + "\n")
	for _, key := range [][3]string{
		{"life.formatVersion", "graph", "int"},
		{"life.rule", "graph", "string"},
		{"life.generation", "graph", "long"},
		{"alive", "node", "boolean"},
		{"life.state", "node", "int"},
		{"x", "node", "double"},
		{"y", "node", "double"},
		{"outline", "node", "string"},
	} {
		fmt.Fprintf(out, `  <key id="%s" for="%s" attr.name="%[1]s" attr.type="%[3]s"/>`+"\n", key[0], key[1], key[2])
	}
	properties := g.Properties()
	declareProperties(out, properties)
	kind := g.Adjacency().EdgeKind
	if kind.Weighted {
		out.WriteString(`  <key id="weight" for="edge" attr.name="weight" attr.type="double"/>` + "\n")
	}
	seed := board.SeedOfChance()
	if seed != nil {
		out.WriteString(`  <key id="life.randomSeed" for="graph" attr.name="life.randomSeed" attr.type="string"/>` + "\n")
	}
	if kind.Directed {
		out.WriteString(`  <graph edgedefault="directed">` + "\n")
	} else {
		out.WriteString(`  <graph edgedefault="undirected">` + "\n")
	}
	fmt.Fprintf(out, `    <data key="life.formatVersion">%d</data>`+"\n", formatVersion)
	fmt.Fprintf(out, `    <data key="life.rule">%s</data><data key="life.generation">%d</data>`+"\n", board.Rule, board.Generation)
	if seed != nil {
		fmt.Fprintf(out, `    <data key="life.randomSeed">%d</data>`+"\n", *seed)
	}
	for number, place := range g.Places() {
		fmt.Fprintf(out, `    <node id="%s"><data key="alive">%t</data><data key="x">%v</data><data key="y">%v</data>`,
			ids[number], cells.Alive(life.Cell{X: number}), place.X, place.Y)
		if board.Rule.States() > 2 {
			fmt.Fprintf(out, `<data key="life.state">%d</data>`, cells.State(life.Cell{X: number}))
		}
		for _, name := range slices.Sorted(maps.Keys(properties[number])) {
			fmt.Fprintf(out, `<data key="node.%s">%v</data>`, name, properties[number][name])
		}
		if g.Outlines != nil {
			fmt.Fprintf(
				out,
				`<data key="outline">%s</data>`,
				strings.NewReplacer("[", "", "]", "", "{", "", "}", "").Replace(fmt.Sprint(g.Outlines[number])),
			)
		}
		out.WriteString("</node>\n")
	}
	for _, edge := range g.Adjacency().Edges() {
		fmt.Fprintf(out, `    <edge source="%s" target="%s"`, ids[edge.A], ids[edge.B])
		if kind.Weighted {
			fmt.Fprintf(out, `><data key="weight">%v</data></edge>`+"\n", edge.Weight)
		} else {
			out.WriteString("/>\n")
		}
	}
	out.WriteString("  </graph>\n</graphml>\n")
	return out.Flush()
}

func declareProperties(out *bufio.Writer, properties []map[string]any) {
	types := map[string]string{}
	for _, ofNode := range properties {
		for name := range ofNode {
			types[name] = "double"
		}
	}
	if types[rules.ImmuneAttribute] != "" {
		types[rules.ImmuneAttribute] = "boolean"
	}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		fmt.Fprintf(out, `  <key id="node.%s" for="node" attr.name="%[1]s" attr.type="%s"/>`+"\n", name, types[name])
	}
}

// WriteCSV writes a bounded board's edges, and a row with no target for each lone node.
func WriteCSV(w io.Writer, board life.Snapshot) error {
	g, _, err := spaces.AsGraph(board)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	adjacency := g.Adjacency()
	// The names of the columns are Gephi's.
	writeRow := func(source, target, direction, weight string) {
		out.WriteString(source + "," + target + "," + direction)
		if adjacency.Weighted {
			out.WriteString("," + weight)
		}
		out.WriteString("\n")
	}
	writeRow("Source", "Target", "Type", "Weight")
	direction := "Undirected" // without which Gephi would take them as directed
	if adjacency.Directed {
		direction = "Directed"
	}
	for _, edge := range adjacency.Edges() {
		writeRow(csvField(g.Keys[edge.A]), csvField(g.Keys[edge.B]), direction, fmt.Sprint(edge.Weight))
	}
	for number, key := range g.Keys {
		if len(adjacency.Neighbours(number))+len(adjacency.Targets(number)) == 0 {
			writeRow(csvField(key), "", "", "")
		}
	}
	return out.Flush()
}

var bareField = lazy.Regexp(`^[\pL\pN_.-]+$`)

// csvField keeps a spreadsheet from taking a key for a formula. It also quotes more
// than encoding/csv would, which leaves a space at the end, or a semicolon, bare.
func csvField(key string) string {
	key = textfile.GuardFormula(key)
	// A reader would take these for something else.
	isSpecial := key == "Source" || ruling().MatchString(key) || slices.Contains(nullWords, key) || strings.HasSuffix(key, ".0") ||
		totalSyntax().MatchString(key+" 1")
	if bareField().MatchString(key) && !isSpecial {
		return key
	}
	return `"` + strings.ReplaceAll(key, `"`, `""`) + `"`
}
