package cyphertext_test

import (
	"fmt"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/query/cyphertext"
)

func TestSplitAsPeopleSaveIt(t *testing.T) {
	const text = "// it's; a $comment\nRETURN 'a;\\'//' AS `b;` /* ; */ ;;\n/* \"; */ RETURN \"é;\", $board // the end;\n"
	for form, content := range lifetest.AsPeopleSave(text) {
		got, err := cyphertext.Read(strings.NewReader(content), "f", cyphertext.MaxText)
		if err != nil || len(got) != 2 || got[0].Text != "RETURN 'a;\\'//' AS `b;`" || got[1].Text != `RETURN "é;", $board` ||
			!cyphertext.Uses(got, "board") || cyphertext.Uses(got, "comment") {
			t.Errorf("%s: got %+v, %v", form, got, err)
		}
	}
	got, err := cyphertext.Split("RETURN 1; // caf\xe9\n  RETURN\nx", "f")
	lifetest.Must(t, err)
	if moved := got[1].Explain(
		"(line 2, column 3 (offset: 9)) (line 3, column 1 (offset: 9))",
		1,
	); moved != "(line 2, column 5) (line 3, column 1)" {
		t.Errorf("got %s", moved)
	}
}

func TestWhatIsNoScript(t *testing.T) {
	for text, want := range map[string]string{
		"// only this\n;":                         "holds no statement",
		"RETURN 1 /* and; so on":                  "f:1:10: this comment is never closed",
		"RETURN 'caf\xe9'":                        "save the file as UTF-8",
		lifetest.UnmarkedUTF16("RETURN 1"):        "save the file as UTF-8",
		strings.Repeat(" ", cyphertext.MaxText+1): "over the limit of 1 MiB",
	} {
		if _, err := cyphertext.Read(strings.NewReader(text), "f", cyphertext.MaxText); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}
