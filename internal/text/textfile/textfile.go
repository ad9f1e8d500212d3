// Package textfile reads text as people's editors and shells really save it, and makes
// text safe to print. Start at [Read].
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Why a text cannot be read.
var (
	ErrTooLong = errors.New("the text is too long")
	ErrGarbled = errors.New("this line cannot be read as text; save the file as UTF-8")
)

// BinaryError names a kind of file that people take for text.
type BinaryError string

func (e BinaryError) Error() string { return "it is " + string(e) + ", not text" }

// binaryKinds go by the bytes that such files start with.
var binaryKinds = map[string]BinaryError{
	"PK\x03\x04": "a zip archive", "\xd0\xcf\x11\xe0": "an Office document", "%PDF": "a PDF document",
	"\x89PNG": "a picture", "GIF8": "a picture", "\xff\xd8\xff": "a picture", `{\rtf`: "a rich-text document",
}

// Read decodes UTF-8, or UTF-16 that has its byte-order mark, and ends each line with LF.
// Other bytes stay as they are, for XML, which names its own encoding; see [Garbled].
// It refuses a file that is not text, and stops once it has more than limit bytes.
func Read(r io.Reader, limit int) (string, error) {
	text, err := readRaw(r, limit)
	return WithLineFeeds(text), err
}

func readRaw(r io.Reader, limit int) (string, error) {
	buffered := bufio.NewReaderSize(r, 1<<16)
	start, _ := buffered.Peek(8) // a failure shows again when it is read
	for magic, kind := range binaryKinds {
		if bytes.HasPrefix(start, []byte(magic)) {
			return "", kind
		}
	}
	decoded := transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, int64(limit)+1))
	switch {
	case err != nil:
		return "", err
	case len(text) > limit:
		return "", ErrTooLong
	case bytes.IndexByte(text[:min(len(text), 4)], 0) >= 0:
		return "", ErrGarbled
	}
	// Ctrl-Z ends a file that has been through DOS.
	return strings.TrimRight(string(text), "\x1a"), nil
}

// CR CR LF comes of converting line ends twice.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// WithLineFeeds turns every kind of line end into LF.
func WithLineFeeds(text string) string {
	if !strings.Contains(text, "\r") {
		return text // which spares a copy
	}
	return lineEnds.Replace(text)
}

// Garbled reports whether a line held bytes of another encoding. Readers ask only
// about the lines that matter to them, so a stray byte in a comment does no harm.
func Garbled(line string) bool {
	return !utf8.ValidString(line) || strings.ContainsAny(line, "\x00\uFFFD")
}

// Lines yields each line of a text that has been read, with its number from 1.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if !yield(number, strings.TrimSuffix(line, "\n")) {
				return
			}
		}
	}
}

// LinesAfter is the text that follows a line, counted from 1. Its lines end in LF.
func LinesAfter(text string, line int) string {
	for ; line > 0 && text != ""; line-- {
		_, text, _ = strings.Cut(text, "\n")
	}
	return text
}
