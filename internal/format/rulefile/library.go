package rulefile

import (
	_ "embed"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

//go:embed langtons-ant.rule
var antText string

// Ant is the one table that is built in.
var Ant = sync.OnceValue(func() *rules.Table {
	table, err := Parse(antText, "Langtons-Ant")
	if err != nil {
		panic(err) // a test reads it
	}
	return table
})

// A Library is where tables are looked for by name. Its zero value has the built-in one.
type Library struct {
	// Own has those that came with a pattern, in its file or its zip. It gives nil for any other name.
	Own func(name string) (*rules.Table, error)
	// Beside is the pattern's folder, if it has one. Folders are the user's, and Golly's come after the built-in table.
	Beside          string
	Folders, Gollys []string
}

// Installed has the folders that a list such as GOL_NEO4J_RULES names, and those of any Golly.
func Installed(list string) Library {
	l := Library{Folders: filepath.SplitList(list)}
	for _, program := range []string{"bgolly", "golly"} {
		if path, err := exec.LookPath(program); err == nil {
			l.Gollys = append(l.Gollys, filepath.Join(path, "../Rules"), filepath.Join(path, "../../share/golly/Rules"))
		}
	}
	if home, err := os.UserHomeDir(); err == nil {
		for _, saved := range []string{".golly", "Library/Application Support/Golly", "AppData/Roaming/Golly"} {
			l.Gollys = append(l.Gollys, filepath.Join(home, saved, "Rules"))
		}
	}
	l.Gollys = append(l.Gollys, "/usr/share/golly/Rules", "/usr/local/share/golly/Rules", "/Applications/Golly/Rules")
	return l
}

// Find gives nil if a name is that of no table. A rule that the program knows by it yields only to one that came with the pattern.
func (l Library) Find(name string) (table *rules.Table, err error) {
	if name = strings.TrimSpace(name); !rules.IsTableName(name) {
		return nil, nil
	}
	if l.Own != nil {
		table, err = l.Own(name)
	}
	if table == nil && err == nil {
		table, err = findIn([]string{l.Beside}, name)
	}
	if _, unknown := rules.Parse(name); table != nil || err != nil || unknown == nil {
		return table, err
	}
	if table, err = findIn(l.Folders, name); table != nil || err != nil {
		return table, err
	}
	if strings.EqualFold(name, Ant().Name) {
		return Ant(), nil
	}
	return findIn(l.Gollys, name)
}

func findIn(folders []string, name string) (*rules.Table, error) {
	for _, folder := range folders {
		path := filepath.Join(folder, name+".rule")
		if info, err := os.Stat(path); folder != "" && err == nil && info.Mode().IsRegular() {
			return Open(path)
		}
	}
	return nil, nil
}

// Open reads a file.
func Open(path string) (*rules.Table, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, life.Invalidf("cannot read the rule: %v; check the path", err)
	}
	defer file.Close()
	return Read(file, path)
}
