package pattern

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

// Options say what the caller will override, so that a file is not refused for it.
type Options struct {
	AnyRule, AnyGrid, AnyPosition bool
	// States is how many the caller's rule has.
	States int
	// Tables is where a rule that the file names is looked for.
	Tables rulefile.Library
	// TakesRule has a rule's file read as a pattern with no cells.
	TakesRule bool
	// entry is the file of a zip that is meant, if one was named.
	entry string
	inZip bool
}

// Read checks and measures a pattern in any supported format, compressed or not.
// Faults in it are [life.ErrInvalid] and say where they are in source.
func Read(r io.Reader, source string, options Options) (*Pattern, error) {
	buffered := bufio.NewReader(r)
	if start, _ := buffered.Peek(len(zipSignature)); string(start) == zipSignature { // a failure shows again when it is read
		return readZip(buffered, source, options)
	}
	f := newFile(source, options)
	if err := cmp.Or(f.readText(buffered), f.cutOwnRule()); err != nil {
		return nil, err
	}
	err := f.parse()
	if err != nil {
		if block, found := fencedBlock(f.text); found {
			f = newFile(source, f.Options)
			f.text = block
			err = f.parse()
		}
	}
	if err != nil {
		return nil, err
	}
	f.Comments = f.comments()
	return f.Pattern, f.readBackground()
}

func newFile(source string, options Options) *file {
	return &file{Pattern: &Pattern{Source: source, Rule: rules.Conway()}, Options: options, states: options.States}
}

// fenceLabel is a word such as rle, and not a first row of cells.
var fenceLabel = lazy.Regexp(`(?i)^[a-z]*[ac-np-wyz][a-z]*[\t\p{Zs}]*[\r\n]`)

// fencedBlock finds the one block of code in a message from a chat. Its lines keep their numbers.
func fencedBlock(text string) (block string, found bool) {
	const fence = "```"
	before, rest, _ := strings.Cut(text, fence)
	rest = strings.TrimLeft(rest, "`")
	rest = rest[max(0, len(fenceLabel().FindString(rest[:min(len(rest), 20)]))-1):]
	block, after, _ := strings.Cut(rest, fence)
	if strings.TrimSpace(block) == "" || strings.Contains(strings.TrimLeft(after, "`"), fence) {
		return "", false
	}
	return strings.Repeat("\n", strings.Count(before, "\n")) + block, true
}

func (f *file) readText(buffered *bufio.Reader) error {
	start, _ := buffered.Peek(longestSignature) // a failure shows again when it is read
	text, err := textfile.Unpack(buffered, limitOf(start))
	f.text = textfile.WithLineFeeds(text)
	if kind, isBinary := errors.AsType[textfile.BinaryError](err); isBinary {
		return f.unsupported(1, 1, "this is %s, not a pattern file; give an RLE, .cells, .lif or .mc file", string(kind))
	}
	if err != nil {
		return f.invalid(1, 1, "%v", err)
	}
	return nil
}

// file is a pattern being read.
type file struct {
	*Pattern
	Options
	text string
	// states is over 2 if the cells may have so many.
	states int
	// markedStates is how many states a rule such as LifeHistory has, whose odd ones are alive.
	markedStates int
	// counted is set for dblife, whose rows may have counts.
	counted bool
	// markedBackground is set if the file says that its cells are drawn against the background.
	markedBackground bool
	// afterCells is the text that follows the end of an RLE.
	afterCells string
}

var (
	lifeHeader     = lazy.Regexp(`(?i)^#\s*life\s*1\.0[56]`)
	coordinatePair = lazy.Regexp(`^([+-]?\d+)\s+([+-]?\d+)$`)
	pictureRow     = lazy.Regexp(`^[.oOxX*\s\p{Zs}]+$`)
	letterRow      = lazy.Regexp(`^[.B-X]+$`)
	macrocellLeaf  = lazy.Regexp(`^[.$]*\*[.*$]*\$$`)
	blockMarker    = lazy.Regexp(`(?i)^#P(\s+[+-]?\d+\s+[+-]?\d+)?$`)
)

// parse picks the format by the first line that is not a comment, since headers
// go missing and file names lie.
func (f *file) parse() error {
	var hasLifeHeader, hasPlainComments bool
	for number, line := range textfile.Lines(f.text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		// Enough to tell the format by, from a line that may be megabytes long.
		start := line[:min(len(line), 256)]
		switch {
		case hasPrefixFold(line, "#MCell"):
			return f.parseMCell()
		case line[0] == '#':
			hasLifeHeader = hasLifeHeader || strings.Contains(start, "1.0") && lifeHeader().MatchString(start)
			continue
		case line[0] == '!':
			hasPlainComments = true
			continue
		case line[0] == '<':
			return f.invalid(number, 1, "this is a web page, not a pattern; save the pattern's own file, often linked as RLE")
		case line[0] == '{':
			return f.parseJSON()
		case hasPrefixFold(line, "[M2]"), macrocellLeaf().MatchString(start):
			return f.parseMacrocell()
		case rleHeaderStart().MatchString(start):
			return f.parseRLE()
		case coordinatePair().MatchString(start), hasLifeHeader, pictureRow().MatchString(start) && f.hasBlocks():
			return f.parseLife()
		case f.states > 2 && letterRow().MatchString(start) && !strings.ContainsAny(f.text, "$!"):
			return f.parsePlaintext()
		case pictureRow().MatchString(start), hasPlainComments, dblifeCommand().MatchString(start):
			f.counted = !pictureRow().MatchString(start) || hasPlainComments
			return f.parsePlaintext()
		}
		return f.parseRLE()
	}
	if hasLifeHeader {
		return f.parseLife()
	}
	return f.invalid(1, 1, "the file is empty, or holds only comments; check that it was saved whole")
}

// hasBlocks tells Life 1.05 with no header from plaintext, which would take its #P lines for comments.
func (f *file) hasBlocks() bool {
	for _, line := range textfile.Lines(f.text) {
		if line = strings.TrimSpace(line); hasPrefixFold(line, "#P") && blockMarker().MatchString(line) {
			return true
		}
	}
	return false
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

func (f *file) invalid(line, column int, format string, args ...any) error {
	return f.at(line, column, life.Invalidf(format, args...))
}

func (f *file) unsupported(line, column int, format string, args ...any) error {
	return f.at(line, column, life.Unsupportedf(format, args...))
}

// at says where a fault is. On a line that is not text, that is the real fault.
func (f *file) at(line, column int, fault error) error {
	for number, text := range textfile.Lines(f.text) {
		if number == line && textfile.Garbled(text) {
			fault = life.Invalidf("%v", textfile.ErrGarbled)
		}
		if number >= line {
			break
		}
	}
	return fmt.Errorf("%s:%d:%d: %w", f.Source, line, column, fault)
}

// columnOf is where part, which must be in line, starts.
func columnOf(line, part string) int {
	return utf8.RuneCountInString(line[:max(0, strings.Index(line, part))]) + 1
}
