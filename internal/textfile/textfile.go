// Package textfile reads text as people's editors and shells really save it.
package textfile

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// ErrTooLong means that a text is over the caller's limit.
var ErrTooLong = errors.New("the text is too long")

// legacyLimit bounds the files that are tried as Windows-1252, which can triple in size.
const legacyLimit = 8 << 20

// Read turns UTF-8, UTF-16 or Windows-1252 into UTF-8 with no byte-order mark.
// It stops reading once it has more than limit bytes.
func Read(r io.Reader, limit int) (string, error) {
	buffered := bufio.NewReader(r)
	r = buffered
	// Without a mark, UTF-16 shows by the zero byte of its first, ASCII, character.
	switch start, _ := buffered.Peek(2); {
	case len(start) < 2:
	case string(start) == "\xff\xfe", start[0] != 0 && start[1] == 0:
		r = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(r)
	case string(start) == "\xfe\xff", start[0] == 0 && start[1] != 0:
		r = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(r)
	}
	text, err := readAll(r, limit)
	if err != nil {
		return "", err
	}
	// Ctrl-Z ends a file that has been through DOS.
	text = strings.TrimRight(strings.TrimPrefix(text, byteOrderMark), "\x1a")
	if len(text) <= legacyLimit && !utf8.ValidString(text) {
		return charmap.Windows1252.NewDecoder().String(text)
	}
	return text, nil
}

// readAll gathers pieces and joins them once. A buffer that grew would leave
// several times the text's size behind it.
func readAll(r io.Reader, limit int) (string, error) {
	var pieces []string
	for total, size := 0, 4096; ; size = min(2*size, 1<<20) {
		var piece strings.Builder
		piece.Grow(size)
		n, err := io.Copy(&piece, io.LimitReader(r, int64(size)))
		pieces, total = append(pieces, piece.String()), total+int(n)
		switch {
		case err != nil:
			return "", err
		case total > limit:
			return "", ErrTooLong
		case int(n) < size:
			return strings.Join(pieces, ""), nil
		}
	}
}

const byteOrderMark = "\uFEFF"

// Lines yields each line with its number, from 1, whether lines end in LF, CRLF or CR.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, start := 1, 0; start < len(text); number++ {
			end := start
			for end < len(text) && text[end] != '\n' && text[end] != '\r' {
				end++
			}
			if !yield(number, text[start:end]) {
				return
			}
			start = end + 1
			// CR CR LF comes of converting line ends twice.
			if end < len(text) && text[end] == '\r' {
				if strings.HasPrefix(text[start:], "\n") {
					start++
				} else if strings.HasPrefix(text[start:], "\r\n") {
					start += 2
				}
			}
		}
	}
}
