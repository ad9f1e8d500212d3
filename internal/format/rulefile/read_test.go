package rulefile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/life"
)

func TestAFaultNamesItsLine(t *testing.T) {
	const table, tree = "@RULE R\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n", "@RULE R\n@TREE\nnum_states=2\nnum_neighbors=4\n"
	var huge strings.Builder
	huge.WriteString("@RULE R\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n")
	for i := range 100 {
		fmt.Fprintf(&huge, "0,1,2,3,4,5,6,7,%d,1\n", 8+i)
	}
	for text, want := range map[string]string{
		"":                                   "f:1: a rule file opens with @RULE",
		"@RULE a/b\n@TABLE":                  "f:1: a rule file opens with @RULE",
		"\n@RULE R\n@COLORS":                 "f:2: it has neither",
		"@RULE R\n@TABLE\nn_states:300":      "f:3: the number of states",
		"@RULE R\n@TABLE\n0,0,0,0,0,1":       "f:3: a table starts with",
		table + "0,0,0,0,3,1":                `f:6: "3" is neither a state`,
		table + "0,0,0,1":                    "f:6: a transition has 6",
		table + "0,0,0,0,0,0,0,0,0,1":        "f:6: this has more than the 6",
		table + "var a={1,2}\n0,0,0,0,1,a":   `f:7: the result a is a variable that no input has`,
		table + "symmetries:rotate8\n000011": `f:7: this neighborhood has no symmetries "rotate8"`,
		tree + "1 0 1\n2 0 1":                "f:6: 1 is neither",
		tree + "1 0 1\n2 0 0":                "f:6: the tree lacks",
		huge.String():                        "f:80: written out, it is over the limit",
	} {
		if _, err := rulefile.Read(
			strings.NewReader(text),
			"f",
		); !errors.Is(err, life.ErrInvalid) ||
			!strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.200q: got %v, want %s", text, err, want)
		}
	}
}

func TestIconsDoNotHideStates(t *testing.T) {
	const text = "@RULE R\r\n@TABLE\r\nn_states:3\r\nneighborhood:Moore\r\nsymmetries:none\r\n@COLORS\r\n0 255 255 255 white\r\n1 0 0 0\r\n2 0 0 0\r\n"
	for more, alike := range map[string]bool{"": true, "@ICONS\r\n": false} {
		table, err := rulefile.Read(strings.NewReader("\ufeff"+text+more), "f")
		if err != nil || table.Colours[0] != [3]uint8{255, 255, 255} || (table.Colours[1] == table.Colours[2]) != alike {
			t.Errorf("%q: got %v, %v", more, table, err)
		}
	}
}
