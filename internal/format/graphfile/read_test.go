package graphfile_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/internal/format/graphfile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/spaces/graphgen"
)

func read(text string) (*graphbuild.Source, error) {
	return readWith(text, options{Orientation: graphbuild.Undirected})
}

func readWith(text string, options graphbuild.Options) (*graphbuild.Source, error) {
	return graphfile.Read(strings.NewReader(text), "f", options, life.MemoryLimit())
}

// describe lists the edges, and then any lone nodes.
func describe(g *spaces.Graph) string {
	var parts []string
	for _, edge := range g.Adjacency().Edges() {
		part := g.Keys[edge.A] + map[bool]string{false: "~", true: ">"}[g.Adjacency().Directed] + g.Keys[edge.B]
		if g.Adjacency().Weighted {
			part += fmt.Sprint(":", edge.Weight)
		}
		parts = append(parts, part)
	}
	for number, key := range g.Keys {
		if len(g.Adjacency().Neighbours(number))+len(g.Adjacency().Targets(number)) == 0 {
			parts = append(parts, key)
		}
	}
	return strings.Join(parts, "|")
}

func zipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return packed.String()
}

func TestEveryFormatHoweverItWasSaved(t *testing.T) {
	const people = "Ann Lee~Zoë|Bo~Zoë|Cy"
	for name, c := range map[string]struct{ text, want, note string }{
		"SNAP":                 {"# Directed graph\n# FromNodeId\tToNodeId\n10\t2\n2\t10\n2\t2\n007\t7\n", "2~10|7~007", "1 repeated edge merged; 1 loop dropped"},
		"NetworkX":             {"0 1 {'weight': 4, 'a': 'b'}\n1 2 {}\n", "0~1:4|1~2:1", "1 missing weight taken as 1"},
		"KONECT's weights":     {"% sym positive\n% 2 3 3\n1 2 5 \n2\t3\n", "1~2:5|2~3:1", ""},
		"a decimal comma":      {"Source;Target;WEIGHT\na;b;2,5\n;;\nb;c;1,234\n", "a~b:2.5|b~c:1.234", ""},
		"two spellings":        {"source,target\nZoe\u0308,a\nZoë,b\n", "Zoe\u0308~a|Zoe\u0308~b", ""},
		"pandas's gaps":        {"source,target\n1,2.0\n2,3.0\n3,\n", "1~2|2~3", ""},
		"Neo4j's import":       {":START_ID(Person),room:END_ID(Room),weight:float\n1,2,3\n", "Person:1~Room:2:3", ""},
		"one id space":         {":START_ID(P),:END_ID(P)\n1,2\n", "1~2", ""},
		"braces and hashes":    {"source,target\ngateway,{user}\ngateway,GET {uuid}\n# 1 Store,gateway\n", "# 1 Store~gateway|GET {uuid}~gateway|gateway~{user}", ""},
		"inches":               {"source,target\n5\" disk,drive\n", "5\" disk~drive", ""},
		"text above numbers":   {"who,whom,weight\na,b,2\n", "a~b:2", ""},
		"JSON pairs":           {`[["api","db"],["web","api"]]` + "\n", "api~db|api~web", ""},
		"JSON triples":         {`[["a","b",{"weight":2,"x":NaN}]]` + "\n", "a~b:2", ""},
		"JSON neighbours":      {`{"web":["api","cdn"],"api":["db","NaN x"],"idle":[]}` + "\n", "NaN x~api|api~db|api~web|cdn~web|idle", ""},
		"JSON columns":         {`{"source":["a","b"],"target":["b",null]}` + "\n", "a~b", ""},
		"JSON in an envelope":  {`{"total":1,"data":[{"parent":"web","child":"api"}]}` + "\n", "api~web", ""},
		"GML after other keys": {"Tool \"x\" Year 2020 Meta [ a 1 ]\ngraph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 value 3 ] ]\n", "0~1", "no weights from value"},
		"Gephi":                {"Id,Target,Source,Type\n1,Zoë,Ann Lee,Directed\n2,Zoë,Bo,Directed\n3,,Cy,\n", people, ""},
		"a spreadsheet's":      {"sep=;\nSource;Target;;\n\"Lee; Ann\";\"say \"\"hi\"\"\";;\n;;;\n", `Lee; Ann~say "hi"`, ""},
		"close names":          {"Source,Target\na,A\n1,1.0\n\" a\",01\n", "1~1.0|01~ a|A~a", ""},
		"GraphML": {`<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns"><graph edgedefault="directed">
<edge source="Ann Lee" target="Zo&#235;"/><node id="Ann Lee"/><node id="Zoë"/><node id="Bo"/><node id="Cy"/>
<edge source="Zoë" target="Bo"/>
</graph></graphml>
`, people, ""},
		"GML": {`Creator "x"
graph [
  node [ id 0 label "Ann Lee" graphics [ id 9 ] ] node [ id 1 label "Zo&#235;" ]
  node [ id 2 label "Bo" ] node [ id 3 label "Cy" ]
  edge [ source 0 target 1 ] edge [ source 2 target 1 ]
]
`, people, ""},
		"GML with equal labels": {"graph [ node [ id 0 label \"a\" ]\nnode [ id 1 label \"a\" ] edge [ source 0 target 1 ] ]\n", "0~1", "ids"},
		"node-link": {`{"nodes": [{"id": "Ann Lee"}, {"id": "Zoë"}, {"id": "Bo"}, {"id": "Cy"}],
"edges": [{"source": "Ann Lee", "target": "Zoë"}, {"source": "Bo", "target": "Zoë"}]}
`, people, ""},
		"D3's, by position":     {"{\"nodes\": [{\"name\": \"a\"}, {\"name\": \"b\"}],\n\"links\": [{\"source\": 1, \"target\": 0}]}\n", "a~b", ""},
		"a line's years":        {"Source,Destination,Start,End\nann,bo,2001,2003\n", "ann~bo", "with the columns Source and Destination"},
		"NetworkX, with commas": {"ann,bo,{'weight': 2, 'kind': 'kin'}\nbo,cy,{}\n", "ann~bo:2|bo~cy:1", ""},
		"NetworkX's grid":       {"(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}\n", "(0, 0)~(0, 1)|(0, 1)~(1, 1)", ""},
		"NetworkX 1's links":    {`{"graph": [], "nodes": [{"id": 1}, {"id": 2}, {"id": 0}],` + "\n" + `"links": [{"source": 0, "target": 1}]}` + "\n", "1~2|0", ""},
		"NetworkX 1's names":    {`{"graph": {}, "nodes": [{"id": "a"}, {"id": "b"}],` + "\n" + `"links": [{"source": 0, "target": 1}]}` + "\n", "a~b", ""},
		"pandas":                {",caller,callee\n0,ann,bo\n1,bo,cy\n", "ann~bo|bo~cy", "the columns caller and callee"},
		"R's write.table":       {"\"V1\" \"V2\"\n\"1\" \"ann\" \"bo\"\n\"2\" \"bo\" \"cy\"\n", "ann~bo|bo~cy", ""},
		"names like a header":   {"node1,node2\nnode2,node3\n", "node1~node2|node2~node3", ""},
		"KONECT's two sides":    {"% bip unweighted\n1 1\n2 1\n", "left-1~right-1|left-2~right-1", ""},
		"Network Repository":    {"%MatrixMarket matrix coordinate pattern symmetric\n3 3 1\n2 1\n", "1~2|3", ""},
		"a small banner":        {"%%matrixmarket matrix coordinate real general\n5 5 2\n2 1 1.0\n3 2 1.0\n", "1~2:1|2~3:1|4|5", ""},
		"GML's case":            {"graph [ node [ id 0 label \"ann\" Label \"Chair\" ] ]\n", "ann", ""},
		"a Markdown table":      {"| Source | Target |\n|---|---|\n| a | b |\n", "a~b", ""},
		"our own guards":        {"Source,Target\n'=cmd,'+1\n'tis,''a\n", "'a~'tis|+1~=cmd", ""},
		"Matrix Market":         {"%%MatrixMarket matrix coordinate pattern symmetric\n% a note\n4 4 2\n2 1\n3 2\n", "1~2|2~3|4", ""},
	} {
		forms := lifetest.AsPeopleSave(c.text)
		forms["gzip"] = zipped(forms["UTF-16"])
		for form, text := range forms {
			if source, err := read(text); err != nil {
				t.Errorf("%s, %s: %v", name, form, err)
			} else if got := describe(source.Graph); got != c.want || !strings.Contains(fmt.Sprint(source.Notes), c.note) {
				t.Errorf("%s, %s: got %s and %q, want %s and %q", name, form, got, source.Notes, c.want, c.note)
			}
		}
	}
}

func TestNoFileBecomesAnotherGraphInSilence(t *testing.T) {
	for text, want := range map[string]string{
		";a;b\na;0;1\nb;1;0\n":                                                 "matrix",
		"0.0,1.0,0.0\n1.0,0.0,1.0\n0.0,1.0,0.0":                                "matrix",
		"\"a\" \"b\" \"c\"\n\"a\" 0 1 0\n\"b\" 1 0 1\n\"c\" 0 1 0":             "matrix",
		"a,b\nb,c\n#c,d\n":                                                     "f:3: this line may be a comment",
		"Source,Target\na,b\n# the end\n":                                      "f:3: after a header this is a row",
		"Source,Target\n\"a,b\n":                                               "f:2: a quote is not closed",
		"Source,Target\na,\"b\nc,d\n":                                          "f:2: a quote is not closed",
		"Source,Target\n,b\n":                                                  "f:2: this row has no source",
		"a,Zo\xeb\na,Zo\xe9\n":                                                 "f:1: this line cannot be read as text",
		"Our friends\nSource,Target\na,b\n":                                    "f:1: this line is not like the rows",
		"Friends,,\nwho,whom,weight\na,b,1\n":                                  "f:1: this line is not like the rows",
		"Friends, 2024\nsource,target,weight\na,b,1\n":                         "f:1: this line is not like the rows",
		"```csv\na,b\nb,c\n```\n":                                              "f:1: this line is not like the rows",
		"source,target,weight\na,b,2,5\n":                                      "f:2: this row has more fields",
		"source;target;weight\na;b;1.200\nb;c;300\n":                           "f:2: the weight 1.200 may be",
		"source,target,weight\na,b,\"1,200\"\nb,c,3\n":                         "f:2: the weight 1,200 may be",
		"4 3\n1 2\n2 3\n3 4":                                                   "counts of nodes and edges",
		"3 3 2\n1 2\n2 3":                                                      "counts of nodes and edges",
		"Source,Target,Weight\na,b,1\nTotal,,1":                                "f:3: this line may be a total",
		"a|b\nb|c\n(2 rows)":                                                   "may be a total",
		"graph { a -- }":                                                       "not valid DOT",
		"*Vertices 2\n*Arcs\n1 3":                                              "f:3: \"3\" is no vertex",
		"<html></html>":                                                        "HTML",
		"p edge 3 2\ne 1 2":                                                    "DIMACS",
		"x = 1, y = 1\no!":                                                     "Life pattern",
		"PK\x03\x04":                                                           "zip",
		"# nothing\n":                                                          "no nodes",
		"graph [ node [ id 0 ]":                                                "brackets",
		`{"nodes": [{"id": 1}]}`:                                               `"edges" or "links"`,
		"<graphml><graph><node id":                                             "whole",
		`{"nodes": [{"id": 1}, {"id": "1"}], "edges": []}`:                     `two nodes are named "1"`,
		`{"nodes": [{"id": 1}], "edges": [{"source": 1, "target": 2}]}`:        "not listed",
		`<graphml><graph><node id="a"><graph/></node></graph></graphml>`:       "a graph of its own",
		`<graphml><graph><node id="a"/><node id="a"/></graph></graphml>`:       `two nodes are named "a"`,
		"%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 1\n":        "promises 2",
		"%%MatrixMarket matrix coordinate real general\n900000000 900000000 1": "over the limit",
		lifetest.UnmarkedUTF16("a b\n"):                                        "UTF-8",
		zipped(strings.Repeat("a b\n", 17<<20)):                                "64 MiB",
	} {
		if _, err := read(text); !errors.Is(err, life.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	odd, err := read("Source,Target\n\"<a> & \"\"b\"\"\",\"line\nbreak\"\n\" padded \",\"#tag\"\n-5,\"a;b\"\n" +
		"\"a\rb\",\"a\r\nb\"\n\"NA\",\"ends\r\"\n\"{}\",\"5\"\" \"\nalone,\n")
	lifetest.Must(t, err)
	numbers, err := read("Source,Target\n1,\"1.0\"\n")
	lifetest.Must(t, err)
	if odd.Graph.Area() != 13 || numbers.Graph.Area() != 2 || !slices.Contains(odd.Graph.Keys, "a\rb") {
		t.Fatalf("the keys are %q and %q", odd.Graph.Keys, numbers.Graph.Keys)
	}
	heavy, err := readWith(
		"Source,Target,w\n=cmd,+1,0.1\n+1,=cmd,1e-7\nSource,Target,3\n---,,\n",
		graphbuild.Options{Orientation: graphbuild.Reverse, Weight: "w"},
	)
	lifetest.Must(t, err)
	sources := []*graphbuild.Source{odd, numbers, heavy}
	for _, name := range []string{"penrose:3", "hyperbolic:5,4,2"} {
		tiling, err := graphgen.Generate(name, 0, life.MemoryLimit())
		lifetest.Must(t, err)
		sources = append(sources, tiling)
	}
	for _, source := range sources {
		board, err := setup.Request{Board: "b", Graph: source, Rule: "B2,10+/S1"}.Build(life.MemoryLimit())
		lifetest.Must(t, err)
		board.Generation = 12
		var graphML, csv strings.Builder
		lifetest.Must(t, errors.Join(graphfile.WriteGraphML(&graphML, board), graphfile.WriteCSV(&csv, board)))

		again, err := readWith(graphML.String(), options{})
		lifetest.Must(t, err)
		same, err := setup.Request{Board: "b", Graph: again}.Build(life.MemoryLimit())
		lifetest.Must(t, err)
		lifetest.AssertSame(t, same, board)

		var options graphbuild.Options
		if source == heavy {
			options = graphbuild.Options{Orientation: graphbuild.Natural}
		}
		again, err = readWith(csv.String(), options)
		lifetest.Must(t, err)
		if !reflect.DeepEqual(again.Graph.Keys, source.Graph.Keys) || describe(again.Graph) != describe(source.Graph) {
			t.Errorf("got %s from\n%s", describe(again.Graph), &csv)
		}
	}
}

func TestNoKeyBecomesAFormula(t *testing.T) {
	source, err := read("Source,Target\n=1+1,''=1+1\n@a,\" -b\"\n+1,-1\n")
	lifetest.Must(t, err)
	var csv strings.Builder
	lifetest.Must(t, graphfile.WriteCSV(&csv, life.Snapshot{Space: source.Graph}))
	if want := "Source,Target,Type\n\"' -b\",\"'@a\",Undirected\n\"''=1+1\",\"'=1+1\",Undirected\n\"'+1\",-1,Undirected\n"; csv.String() != want {
		t.Errorf("got\n%s", &csv)
	}
}
