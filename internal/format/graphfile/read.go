// Package graphfile reads and writes graphs as files. Start at [Read], which tells the formats
// apart. Each format's reader hands its nodes and edges to elements.go.
package graphfile

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

// A few kilobytes of gzip can hold a file that is built to exhaust a reader, so each has limits.
const (
	// maxDepth is how deeply brackets or tags may nest.
	maxDepth = 100
	// maxPiece is the most bytes that are parsed at once: a line, a tag with its text, or a file in DOT.
	maxPiece = 4 << 20
	// maxAttributes is how many values a node, an edge or a row may have.
	maxAttributes = 100_000
)

// A format is told by how its text starts, after any comments.
type format struct {
	name  string
	start func() *regexp.Regexp
	// read is nil for a format that is only named, to refuse it.
	read func(*reader) error
}

const xmlProlog = `(?s)^(?:<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>|[\s\p{Zs}])*`

var formats = []format{
	{"Matrix Market", lazy.Regexp(`(?i)^%%?MatrixMarket`), (*reader).readMatrixMarket},
	{"GEXF", lazy.Regexp(xmlProlog + `<gexf`), (*reader).readGEXF},
	{"GraphML", lazy.Regexp(`^<(?:[?!]|graphml|html)`), (*reader).readGraphML},
	{"JSON", lazy.Regexp(`^(?:\{\s*["'}]|\[\s*[\[{"\d])`), (*reader).readJSON},
	{
		"GML",
		lazy.Regexp(`(?i)^(?:(?:(?:Creator|Version|comment)\s[^\n]*|\w+\s+(?:"[^"]*"|\[[^\]]*\]|[\w.+-]+))\s+)*graph\s*\[`),
		(*reader).readGML,
	},
	{
		"DOT",
		lazy.Regexp(
			`(?is)^(?:(?://[^\n]*|/\*.*?\*/)\s*)*(?:strict\s+)?(?:di)?graph(?:\s*"(?:[^"\\]|\\.)*"|\s+[^\s{,;]+)?(?:\s|//[^\n]*|/\*.*?\*/)*\{(?:[^}]|\}\s*$)`,
		),
		(*reader).readDOT,
	},
	{"Pajek", lazy.Regexp(`(?i)^\*(?:vertices|network)`), (*reader).readPajek},
	{"APOC's CSV", lazy.Regexp(`^"?_id"?[,;|\t][^\n]*_start"?.[^\n]*_end`), (*reader).readAPOCTable},
	{"a DIMACS file", lazy.Regexp(`\A(?:c\b[^\n]*\n\s*)*p\s+[a-z]+\s+\d+\s+\d+`), nil},
	{"a GDF, UCINET or Tulip file", lazy.Regexp(`(?i)^(?:nodedef>|dl\s+n\s*=|\(tlp\s)`), nil},
	{"a Life pattern", lazy.Regexp(`(?i)^(?:#Life 1\.0|x\s*=\s*\d+\s*,\s*y\s*=|\[M2\]|![^\n]*\n|[.OX*]{3,}\s*\n)`), nil},
}

// Read takes a graph in any supported format, gzipped or not, and tells them apart
// by content. Faults are [life.ErrInvalid] and say where they are.
func Read(from io.Reader, name string, options graphbuild.Options, limit life.Limit) (*graphbuild.Source, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	text, err := readText(from, name)
	if err != nil {
		return nil, err
	}
	return readOrAsk(name, text, options, limit)
}

func readText(from io.Reader, name string) (string, error) {
	text, err := textfile.Unpack(from, textfile.MaxText)
	if kind, isBinary := errors.AsType[textfile.BinaryError](err); isBinary {
		return "", life.Unsupportedf("%s is %s, not a graph file; save it as CSV or GraphML", name, string(kind))
	}
	if errors.Is(err, textfile.ErrGarbled) {
		return "", life.Invalidf("%s:1: %v", name, err)
	}
	if err != nil {
		return "", life.Invalidf("%s: %v", name, err)
	}
	if formatOf(textfile.WithLineFeeds(text[:min(len(text), maxPiece)])) == nil {
		text = keepReturns(text)
	}
	if text = textfile.WithLineFeeds(text); strings.Count(text, "\n") > life.MostEdges {
		return "", life.Invalidf("%s is over the limit of %s lines; check that it is a graph", name, english.Thousands(life.MostEdges))
	}
	return text, nil
}

// formatOf is nil for a table.
func formatOf(text string) *format {
	start := startOf(text)
	if at := slices.IndexFunc(formats, func(f format) bool { return f.start().MatchString(start) }); at >= 0 {
		return &formats[at]
	}
	return nil
}

func (r *reader) read() error {
	switch f := formatOf(r.text); {
	case f == nil:
		return r.readTable()
	case f.read == nil:
		return life.Unsupportedf("%s is %s, which is not read as a graph; save the graph as GraphML, GML or an edge list", r.Name, f.name)
	case r.Options.AreForTables() && f.name != "JSON":
		return fmt.Errorf("%s is %s, and %w", r.Name, f.name, errNoTable)
	default:
		r.ReadAs = f.name
		return f.read(r)
	}
}

var errNoTable = life.Invalidf("it says itself where its edges lead; leave out %s, %s, %s and %s", graphbuild.TableFields()...)

// banner is a comment that names a format.
var banner = lazy.Regexp(`(?i)^(?:%%?MatrixMarket|#Life 1\.0)`)

// startOf is the first few kilobytes after any comments.
func startOf(text string) string {
	for text = strings.TrimSpace(text); text != "" && isComment(text) && !banner().MatchString(text[:min(len(text), 20)]); {
		_, text, _ = strings.Cut(text, "\n")
		text = strings.TrimSpace(text)
	}
	return strings.ReplaceAll(text[:min(len(text), 1<<14)], "\u00a0", " ") + "\n"
}

func isComment(line string) bool { return line[0] == '#' || line[0] == '%' }

func (r *reader) note(format string, args ...any) {
	r.Notes = append(r.Notes, r.Name+": "+fmt.Sprintf(format, args...))
}

// at says on which line a fault is. It passes nil through.
func (r *reader) at(line int, fault error) error {
	if fault == nil {
		return nil
	}
	return fmt.Errorf("%s:%d: %w", r.Name, line, fault)
}

// inFile is [reader.at] for a fault that has no line.
func (r *reader) inFile(fault error) error {
	if fault == nil || strings.HasPrefix(fault.Error(), r.Name) {
		return fault
	}
	return fmt.Errorf("%s: %w", r.Name, fault)
}

func (r *reader) invalid(line int, format string, args ...any) error {
	return r.at(line, life.Invalidf(format, args...))
}

func (r *reader) lineAt(offset int) int {
	return 1 + strings.Count(r.text[:min(max(0, offset), len(r.text))], "\n")
}

// eachLine hands over each line that has more than blanks, and says where any fault is.
func (r *reader) eachLine(visit func(text string) error) error {
	for line, text := range textfile.Lines(r.text) {
		if len(text) > maxPiece {
			return r.at(line, tooLong("this line"))
		}
		if text = strings.TrimSpace(text); text != "" {
			if err := visit(text); err != nil {
				return r.at(line, err)
			}
		}
	}
	return nil
}

func tooLong(what string) error {
	return life.Invalidf("%s is over the limit of %d MiB; check that the file is a graph", what, maxPiece>>20)
}

var (
	errTooDeep     = life.Invalidf("this is nested over the limit of %d deep; check that the file is a graph", maxDepth)
	errTooWide     = life.Invalidf("this has over the limit of %s values; check that the file is a graph", english.Thousands(maxAttributes))
	errSecondGraph = life.Unsupportedf("this is a second graph; save each in a file of its own")
)
