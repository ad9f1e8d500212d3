package setup

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/textfile"
)

// KeyList is a file of keys, one a line.
type KeyList struct{ Name, Text string }

func readKeyList(from io.Reader, name string) (*KeyList, error) {
	text, err := textfile.Unpack(from, textfile.MaxText)
	text = textfile.WithLineFeeds(text)
	if err != nil {
		return nil, life.Invalidf("%s: %v", name, err)
	}
	return &KeyList{name, text}, nil
}

// keysIn takes each line as it stands if the graph has such a key, and else as a
// spreadsheet or this program would have written one.
func (l *KeyList) keysIn(g *spaces.Graph) (keys []string, err error) {
	for line, text := range textfile.Lines(l.Text) {
		trimmed := strings.TrimSpace(text)
		if trimmed == "" {
			continue
		}
		forms := []string{text, trimmed}
		fields, _ := parseKeys(trimmed, g) // a line that is no CSV has no such form
		if filled := slices.DeleteFunc(slices.Clone(fields), isEmpty); len(filled) == 1 {
			forms = append(forms, fields[0], strings.TrimPrefix(fields[0], "'"))
		}
		at := slices.IndexFunc(forms, func(key string) bool {
			_, err := g.Find(key)
			return err == nil
		})
		if at < 0 {
			_, err := g.Find(trimmed)
			return nil, fmt.Errorf("%s:%d: %w", l.Name, line, err)
		}
		keys = append(keys, forms[at])
	}
	return keys, nil
}

func isEmpty(text string) bool { return text == "" }
