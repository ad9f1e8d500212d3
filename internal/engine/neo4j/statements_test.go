package neo4j_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/lifetest"
)

func statements(t *testing.T) (all []cypher.Statement) {
	t.Helper()
	files, _ := filepath.Glob("../../../cypher/*/*.cypher")
	if len(files) == 0 {
		t.Fatal("no statements found")
	}
	for _, file := range files {
		if folder := filepath.Base(filepath.Dir(file)); !slices.Contains([]string{"recipes", "exercises", "homework"}, folder) {
			all = append(all, cypher.Statement(filepath.Base(file)))
		}
	}
	return all
}

// Each file documents its parameters and is used.
func TestEveryStatement(t *testing.T) {
	constants, err := os.ReadFile("../../../cypher/cypher.go")
	lifetest.Must(t, err)
	var source strings.Builder
	lifetest.Must(t, filepath.WalkDir("../..", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		text, err := os.ReadFile(file)
		source.Write(text)
		return err
	}))
	names := func(pattern, text string) (found []string) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			found = append(found, match[1])
		}
		return slices.Compact(slices.Sorted(slices.Values(found)))
	}
	for _, statement := range statements(t) {
		if strings.HasPrefix(statement.Text(), "// Code generated") {
			continue
		}
		t.Run(string(statement), func(t *testing.T) {
			constant := names(`(\w+)\s+Statement = "`+string(statement)+`"`, string(constants))
			if len(constant) != 1 ||
				!regexp.MustCompile(`(cypher\.|return )`+constant[0]+`\b`).MatchString(source.String()) {
				t.Error("nothing uses it")
			}
			documented, used := names(`(?m)^//   \$(\w+) `, statement.Text()), names(`\$(\w+)`, statement.Code())
			if !slices.Equal(documented, used) || !strings.Contains(statement.Text(), "\n// Returns: ") {
				t.Errorf("it documents %v, uses %v, and must say what it returns", documented, used)
			}
		})
	}
}
