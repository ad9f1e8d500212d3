package cypher

import (
	"io/fs"
	"path"
	"strings"
	"sync"
)

var texts = sync.OnceValue(func() map[Statement]string {
	byName := map[Statement]string{}
	paths, _ := fs.Glob(files, "*/*.cypher") // the pattern is well formed
	for _, file := range paths {
		text, _ := files.ReadFile(file) // it was just listed
		byName[Statement(path.Base(file))] = string(text)
	}
	return byName
})

// Takes reports whether the statement has a parameter of that name.
func (s Statement) Takes(parameter string) bool { return strings.Contains(s.Code(), "$"+parameter) }

// Directed is the statement's variant for a directed graph, in the folder generated.
func (s Statement) Directed() Statement {
	return Statement(strings.TrimSuffix(string(s), ".cypher") + "_directed.cypher")
}

// Recorded is a tick's variant for a board that keeps a family tree, which is generated too. It takes
// $from and $generations, and returns a row for each: the generation, and the coordinates of the live cells.
func (s Statement) Recorded() Statement { return "recorded_" + s }

// Text is the whole file, comments included.
func (s Statement) Text() string {
	text, exists := texts()[s]
	if !exists {
		panic("no statement is named " + s) // a test asks for each that can be needed
	}
	return text
}

// Code is the statement without its comments and blank lines.
func (s Statement) Code() string {
	var code []string
	for line := range strings.Lines(s.Text()) {
		if trimmed := strings.TrimSpace(line); trimmed != "" && !strings.HasPrefix(trimmed, "//") {
			code = append(code, line)
		}
	}
	return strings.TrimSpace(strings.Join(code, ""))
}

// Ticks has the code of every statement that computes generations.
func Ticks() map[Statement]string {
	ticks := map[Statement]string{}
	for name := range texts() {
		if strings.HasPrefix(string(name), "tick") {
			ticks[name] = name.Code()
		}
	}
	return ticks
}
