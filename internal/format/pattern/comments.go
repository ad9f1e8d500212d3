package pattern

import (
	"bufio"
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

var (
	// A comment of RLE, Life 1.05, macrocell or MCell, or one with no letter.
	hashComment = lazy.Regexp(`^#(?:([NO])\s|[CcD](?:\s|$)|\s)\s*(.*)$`)
	wordComment = lazy.Regexp(`^#\pL\p{Ll}`)
	// One of a .cells file.
	bangComment = lazy.Regexp(`^!\s*(?:(Name|Author):)?\s*(.*)$`)
	// statusComment is this program's own, which is out of date once the board moves.
	statusComment = lazy.Regexp(`^!Generation \d+ under `)
)

// comments gives a file's name, author and description as lines of RLE.
func (f *file) comments() string {
	var kept strings.Builder
	keep := func(kind, text string) {
		kind = cmp.Or(map[string]string{"N": "N", "Name": "N", "O": "O", "Author": "O"}[kind], "C")
		kept.WriteString(strings.TrimSpace("#"+kind+" "+strings.Map(printable, text)) + "\n")
	}
	for _, line := range textfile.Lines(f.text[:len(f.text)-min(len(f.text), len(f.afterCells))]) {
		if line = strings.TrimSpace(
			line,
		); line == "" || line == "!" && f.afterCells != "" || line[0] != '#' && line[0] != '!' ||
			statusComment().MatchString(line) {
			continue
		}
		if match := append(hashComment().FindStringSubmatch(line), bangComment().FindStringSubmatch(line)...); match != nil {
			keep(match[1], match[2])
		} else if wordComment().MatchString(line) && !lifeHeader().MatchString(line) {
			keep("C", line[1:])
		}
	}
	for line := range strings.Lines(strings.TrimSpace(f.afterCells)) {
		match := append(hashComment().FindStringSubmatch(strings.TrimSpace(line)), "", "", line)
		keep(match[1], match[2])
	}
	return kept.String()
}

// printable keeps a file's text from steering a terminal.
func printable(r rune) rune {
	if unicode.IsControl(r) || r == utf8.RuneError {
		return ' '
	}
	return r
}

// writeComments writes a board's with the prefixes that a format has for #N, #O and #C. Anyone may have edited them.
func writeComments(out *bufio.Writer, board life.Snapshot, name, author, other string) {
	for line := range strings.Lines(board.Comments) {
		match := append(hashComment().FindStringSubmatch(strings.TrimSpace(line)), "", "", line)
		prefix := cmp.Or(map[string]string{"N": name, "O": author}[match[1]], other)
		out.WriteString(strings.TrimSpace(prefix+strings.Map(printable, match[2])) + "\n")
	}
}
