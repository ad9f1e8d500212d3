package graphfile

import (
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
)

// A dotToken is a name or a sign of Graphviz's language. The end of the text is an empty one.
type dotToken struct {
	text string
	kind dotKind
	// offset is where it starts.
	offset int
}

type dotKind int

const (
	dotSign dotKind = iota
	dotKeyword
	dotName
	dotQuoted
)

var (
	dotBlanks   = lazy.Regexp(`^(?s:[\s\x{a0}\x{feff}]+|(?://|#)[^\n]*|/\*.*?\*/)+`)
	dotWord     = lazy.Regexp(`^(?:[A-Za-z_[:^ascii:]][\w[:^ascii:]]*|-?(?:\.\d+|\d+\.?\d*))`)
	dotString   = lazy.Regexp(`^(?s)"(?:[^"\\]|\\.)*"`)
	dotEscapes  = strings.NewReplacer(`\\`, `\\`, `\"`, `"`, "\\\n", "")
	dotKeywords = []string{"strict", "graph", "digraph", "subgraph", "node", "edge"}
)

// scanDOT reads the token that follows an offset, and says where it ends.
func scanDOT(text string, offset int) (token dotToken, end int) {
	offset += len(dotBlanks().FindString(text[offset:]))
	rest := text[offset:]
	if word := dotWord().FindString(rest); word != "" {
		if lower := strings.ToLower(word); slices.Contains(dotKeywords, lower) {
			return dotToken{lower, dotKeyword, offset}, offset + len(word)
		}
		return dotToken{word, dotName, offset}, offset + len(word)
	}
	if quoted := dotString().FindString(rest); quoted != "" {
		return dotToken{dotEscapes.Replace(quoted[1 : len(quoted)-1]), dotQuoted, offset}, offset + len(quoted)
	}
	if length := htmlLength(rest); length > 0 {
		return dotToken{rest[1 : length-1], dotQuoted, offset}, offset + length
	}
	length := min(1, len(rest))
	if strings.HasPrefix(rest, "->") || strings.HasPrefix(rest, "--") {
		length = 2
	}
	return dotToken{rest[:length], dotSign, offset}, offset + length
}

// htmlLength is that of a name in angle brackets, or else 0.
func htmlLength(text string) int {
	depth := 0
	for i := 0; i < len(text) && text[0] == '<'; i++ {
		switch text[i] {
		case '<':
			depth++
		case '>':
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return 0
}

// dotScanner looks one token ahead. After its first fault it is at the end of the text.
type dotScanner struct {
	source string
	next   dotToken
	end    int
	// fault lies at faultOffset.
	fault       error
	faultOffset int
}

func (s *dotScanner) advance() dotToken {
	taken := s.next
	if s.fault == nil {
		s.next, s.end = scanDOT(s.source, s.end)
	}
	return taken
}

func (s *dotScanner) fail(fault error) {
	if s.fault == nil && fault != nil {
		s.fault, s.faultOffset, s.next = fault, s.next.offset, dotToken{}
	}
}

func (s *dotScanner) atEnd() bool { return s.sees("") }

// sees reports whether a sign or a keyword comes next.
func (s *dotScanner) sees(text string) bool { return s.next.kind <= dotKeyword && s.next.text == text }

// accept takes one, if it does.
func (s *dotScanner) accept(text string) bool {
	found := s.sees(text)
	if found {
		s.advance()
	}
	return found
}

func (s *dotScanner) expect(text string) {
	if !s.accept(text) {
		s.unexpected(text)
	}
}

func (s *dotScanner) unexpected(wanted string) {
	found := fmt.Sprintf("%.40q", s.next.text)
	if s.atEnd() {
		found = "the end"
	}
	s.fail(life.Invalidf("this is not valid DOT: it has %s in place of %s; check that the file is whole", found, wanted))
}

func (s *dotScanner) atName() bool { return s.next.kind >= dotName }

// name joins "a" + "b".
func (s *dotScanner) name() string {
	if !s.atName() {
		s.unexpected("a name")
	}
	var name strings.Builder
	token := s.advance()
	name.WriteString(token.text)
	for token.kind == dotQuoted && s.accept("+") {
		if s.next.kind != dotQuoted {
			s.unexpected("text in quotes")
		}
		name.WriteString(s.advance().text)
	}
	return name.String()
}
