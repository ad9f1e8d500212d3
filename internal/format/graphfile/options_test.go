package graphfile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/spaces/graphbuild"
)

type options = graphbuild.Options

// oneGraph is the same in every format: ann acts on bo with weight 2.5, bo on cy with none given, and di is alone.
var oneGraph = map[string]struct {
	text string
	options
}{
	"CSV": {
		"cost;callee;caller\n2,5;bo;ann\nNA;cy;bo\n;;di\n",
		options{Columns: "caller,callee", Weight: "cost", Null: new("NA")},
	},
	"CSV by numbers": {"x,bo,ann,2.5\nx,cy,bo\nx,,di\n", options{Separator: ",", Columns: "3,2", Weight: "4"}},
	"SNAP's names":   {"# From\tTo\tRating\nann\tbo\t2.5\nbo\tcy\ndi\n", options{Separator: "tab", Columns: "From,To", Weight: "rating"}},
	"NetworkX":       {"ann bo {'kind': 'a, b', 'weight': np.float64(2.5)}\nbo cy {}\ndi di {}\n", options{}},
	"repeats":        {"Source,Target,w\nann,bo,2\nbo,cy,1\nann,bo,0.5\ndi,di,1\n", options{Weight: "w"}},
	"GraphML": {`<graphml><key id="d0" for="node" attr.name="name"/><key id="d1" for="edge" attr.name="w"><default>2.5</default></key>
<graph edgedefault="directed"><edge source="0" target="1"/><edge source="1" target="2"><data key="d1">1</data></edge>
<node id="0"><data key="d0">ann</data></node><node id="1"><data key="d0">bo</data></node>
<node id="2"><data key="d0">cy</data></node><node id="3"><data key="d0">di</data></node></graph></graphml>
`, options{Key: "name", Weight: "w"}},
	"GEXF": {`<?xml version="1.0"?>
<gexf xmlns="http://gexf.net/1.3"><graph defaultedgetype="directed">
<attributes class="edge"><attribute id="0" title="cost"/></attributes>
<nodes><node id="1" label="ann"/><node id="2" label="bo"/><node id="3" label="cy"/><node id="4" label="di"/></nodes>
<edges><edge source="1" target="2" weight="9"><attvalues><attvalue for="0" value="2.5"/></attvalues></edge>
<edge source="2" target="3"/></edges></graph></gexf>
`, options{Key: "label", Weight: "cost"}},
	"GML": {`graph [ node [ id 0 label "ann" ] node [ id 1 label "bo" ] node [ id 2 label "cy" ] node [ id 3 label "di" ]
edge [ source 0 target 1 value 2.5 ] edge [ source 1 target 2 ] directed 1 ]
`, options{Weight: "value"}},
	"DOT": {`// services
strict digraph "my graph" { ann:n -> "bo" [weight=1]; subgraph s { bo -> {cy} }
di [shape=box]; edge [weight=7]; "ann" -> bo [weight="2.5"] }
`, options{Weight: "weight"}},
	"Pajek": {
		"*Vertices 4\n1 \"ann\" 0.1 0.2\n2 bo\n3 \"cy\"\n4 \"di\"\n*Arcs\n1 2 2.5\n*Arcslist\n2 3\n*Edges\n",
		options{Weight: "weight"},
	},
	"node-link JSON": {`{"directed": true, "nodes": [{"id": "ann"}, {"id": "bo"}, {"id": "cy"}, {"id": "di"}],
"links": [{"source": "ann", "target": "bo", "w": 2.5}, {"source": "bo", "target": "cy", "w": null}]}
`, options{Weight: "w"}},
	"Gephi's JSON": {`{"options": {"type": "directed"}, "nodes": [{"key": "ann"}, {"key": "bo"}, {"key": "cy"}, {"key": "di"}],
"edges": [{"key": "0", "source": "ann", "target": "bo", "attributes": {"weight": 2.5}}, {"source": "bo", "target": "cy"}]}
`, options{Weight: "weight"}},
	"pandas's JSON": {`{"a": {"0": "ann", "1": "bo", "2": "di"}, "b": {"0": "bo", "1": "cy", "2": "di"},
"w": {"0": 2.5, "1": null, "2": 1}}
`, options{Columns: "a,b", Weight: "w"}},
	"APOC's CSV": {`"_id","_labels","name","_start","_end","_type","name","w"
"0",":P","ann",,,,,
"1",":P","bo",,,,,
"2",":P","cy",,,,,
"3",":P","di",,,,,
,,,"0","1","KNOWS","x","2.5"
,,,"1","2","KNOWS","",""
`, options{Key: "name", Weight: "w"}},
	"APOC's JSON": {`{"type":"node","id":"0","labels":["P"],"properties":{"id":"ann"}}
{"type":"node","id":"1","labels":["P"],"properties":{"id":"bo"}}
{"type":"node","id":"2","labels":["P"],"properties":{"id":"cy"}}
{"type":"node","id":"3","labels":["P"],"properties":{"id":"di"}}
{"type":"relationship","id":"0","label":"KNOWS","properties":{"w":2.5},"start":{"id":"0"},"end":{"id":"1"}}
{"id":"1","type":"relationship","label":"KNOWS","start":{"id":"1"},"end":{"id":"2"}}
`, options{Key: "id", Weight: "w"}},
}

func TestEveryFormatKeepsDirectionAndWeights(t *testing.T) {
	for name, c := range oneGraph {
		for orientation, want := range map[graphbuild.Orientation]string{
			"natural": "ann>bo:2.5|bo>cy:1|di", "reverse": "bo>ann:2.5|cy>bo:1|di", "undirected": "ann~bo:2.5|bo~cy:1|di",
		} {
			c.Orientation = orientation
			for form, text := range lifetest.AsPeopleSave(c.text) {
				source, err := readWith(text, c.options)
				if err != nil {
					t.Fatalf("%s, %s: %v", name, form, err)
				}
				if got := describe(source.Graph); got != want {
					t.Fatalf("%s, %s, %s: got %s and %q", name, form, orientation, got, source.Notes)
				}
			}
		}
	}
}

func TestWhatTheOptionsSettle(t *testing.T) {
	natural, undirected := options{Orientation: graphbuild.Natural}, options{Orientation: graphbuild.Undirected}
	for _, c := range []struct {
		text string
		options
		want string
	}{
		{"4 3\n1 2\n2 3\n3 4", options{Header: new(false), ForLife: true}, "1~2|2~3|3~4"},
		{"Source,Target,Other\na,b,c", options{Columns: "1 3", ForLife: true}, "a~c"},
		{"Our friends\nwho,whom\na,b", options{Columns: "who,whom", ForLife: true}, "a~b"},
		{"a;b\nb;c;d\n", options{Separator: ";", Columns: "1,2+", ForLife: true}, "a~b|b~c|b~d"},
		{"a b 0.5\nb c 2\n", options{Weight: "3", ForLife: true}, "a~b:0.5|b~c:2"},
		{"from,to\nbo,NA\nNA,cy", options{Null: new("NA")}, "bo|cy"},
		{"from,to\nbo,NA\nNA,bo", options{Null: new("")}, "NA~bo"},
		{"a,x\na,x\nx,a\nb,x", natural, "a>x:2|b>x:1|x>a:1"},
		{"a,x\na,x\nx,a\nb,x", undirected, "a~x:2|b~x:1"},
		{"a,x\na,x\nx,a", options{Weight: "none"}, "a~x"},
		{"from,to,weight\na,b,2\nb,a,2", options{}, "a~b:2"},
		{"from,to,weight\na,b,2\nb,a,2\nb,c,1", undirected, "a~b:4|b~c:1"},
		{"from,to,weight\na,b,-2", options{Orientation: "natural", Weight: "none"}, "a>b"},
		{"digraph { a -> b [dir=both] }", natural, "a>b|b>a"},
		{"digraph { a -> b [dir=back]; b -> c [style=\"bold,invis\"]; c -> d [dir=none] }", natural, "b>a|c>d|d>c"},
		{"graph { a -- b [dir=forward] }", natural, "a>b"},
		{"graph [ node [ id 0 ] node [ id 1 ] node [ id 2 ] edge [ source 0 target 1 ] directed 1 edge [ source 1 target 2 directed 0 ] ]", natural, "0>1|1>2|2>1"},
		{`<graphml><graph><node id="n0"><data key="d6"><y:ShapeNode><y:NodeLabel>Ann<y:LabelModel/></y:NodeLabel></y:ShapeNode></data></node></graph></graphml>`, options{Key: "label"}, "Ann"},
		{`{"data":[{"id":7,"parent":"web","child":"api"}]}`, options{Orientation: "natural", Columns: "parent,child"}, "web>api"},
		{"Source,Target,Type\na,b,Directed\nb,c,Undirected", natural, "a>b|b>c|c>b"},
		{"%%MatrixMarket matrix coordinate real general\n2 2 1\n2 1 0.5", options{Orientation: "natural", Weight: "3"}, "2>1:0.5"},
		{"graph { a; b; d -- {a b} -- e }", options{}, "a~d|a~e|b~d|b~e"},
		{"*Vertices 2\n*Matrix\n0 3\n0 0", natural, "1>2:3"},
		{"\"_id\",\"_labels\",\"name\",\"_start\",\"_end\",\"_type\"\n\"0\",\":P\",\"Ann\",,,\n\"1\",\":P\",\"Bo\",,,\n,,,\"0\",\"1\",\"KNOWS\"", natural, "0>1"},
		{"<?xml version='1.0' encoding='ISO-8859-1'?><graphml><graph><node id='Zo\xeb'/></graph></graphml>", options{}, "Zoë"},

		{"graph { a -- b }", natural, "says that it is undirected"},
		{"# Undirected graph: x\n1 2\n", natural, "says that it is undirected"},
		{"a,b,1e308\na,b,1e308", options{Weight: "3", Orientation: "natural"}, "infinity"},
		{"Source,Target,cost\na,b,1", options{Weight: "price"}, `no edge has the weight "price"; choose one of cost`},
		{"Source,Target\na,b", options{Columns: "Source,Sink"}, `no column "Sink"`},
		{"a,b", options{Columns: "1,3"}, "numbers from 1 to 2"},
		{"a,b", options{Key: "name"}, "columns in place of key"},
		{"graph { a [x=1]; b [x=1] }", options{Key: "x"}, `two nodes are named "1"`},
		{"graph { a [x=1] }", options{Key: "y"}, "choose one of x"},
		{"graph { a }", options{Columns: "1,2"}, "says itself where its edges lead"},
		{"a,b", options{Orientation: "forward"}, "natural"},
	} {
		source, err := readWith(c.text, c.options)
		if err == nil && describe(source.Graph) != c.want {
			t.Errorf("%q: got %s, want %s", c.text, describe(source.Graph), c.want)
		} else if err != nil && (!errors.Is(err, life.ErrInvalid) || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestADefaultInGraphMLHolds(t *testing.T) {
	source, err := read(`<graphml><key id="k" for="node" attr.name="alive"><default>true</default></key>
		<graph><node id="a"/><node id="b"><data key="k">false</data></node></graph></graphml>`)
	if lifetest.Must(t, err); fmt.Sprint(source.Alive) != "[a]" {
		t.Errorf("got %v", source.Alive)
	}
}
