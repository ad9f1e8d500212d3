package handin_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/internal/grade/handin"
	"gol-neo4j/internal/lifetest"
)

func TestEachAnswerGetsOneRowUnderItsStudentsName(t *testing.T) {
	const attempt, answer = "Week 1_%s_attempt_2026-10-02-09-15-00%s", "MATCH (n) WHERE n.x < 3\nRETURN n"
	long := strings.Repeat("é", 110)
	dir := t.TempDir()
	for name, text := range map[string]string{
		"Mu\u0308ller Zoë_103_assignsubmission_file_/a.cypher":        answer,
		"Müller Zoë_103_assignsubmission_onlinetext_/onlinetext.html": "<p>see my file</p>",
		"Bo_7_assignsubmission_onlinetext/onlinetext.html":            "<head><title>x</title></head><p>MATCH&nbsp;(n) WHERE n.x &lt; 3<br>RETURN <b>n</b></p>",
		long + "_8_assignsubmission_file_a":                           answer,
		fmt.Sprintf(attempt, "clee", "_q.cypher"):                     answer,
		fmt.Sprintf(attempt, "clee", ".txt"):                          "Name: Cy Lee (clee)\r\nAssignment: Week 1\r\n",
		fmt.Sprintf(attempt, "di", ".txt"):                            "Name: Di (di)\n",
		"con/README.md":                                               "# Mine", "con/src/q.cypher": answer, "README.md": "# All",
	} {
		path := filepath.Join(dir, name)
		lifetest.Must(t, cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)))
	}
	class, err := handin.Collect([]string{dir}, handin.Options{Everything: true})
	lifetest.Must(t, err)
	var got []string
	for _, s := range class.Submissions {
		statements, err := s.Read()
		got = append(got, fmt.Sprint(s.Name, "|", s.ID, "|", s.FeedbackName(), "|", err == nil && statements[0].Text == answer))
	}
	want := []string{
		"Bo|7|Bo_7_assignsubmission_onlinetext_feedback|true",
		"Müller Zoë|103|Müller Zoë_103_assignsubmission_file_feedback|true",
		"Cy Lee|clee|Cy Lee|true", "Di|di|Di|false", "con||_con|true",
		long + "|8|" + long[:150] + "_8_assignsubmission_file_feedback|true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}
