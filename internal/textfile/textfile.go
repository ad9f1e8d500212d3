// Package textfile reads text as people's editors and shells really save it.
package textfile

import (
	"bytes"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// legacyLimit bounds the files that are tried as Windows-1252, which can triple in size.
const legacyLimit = 8 << 20

// Decode turns UTF-8, UTF-16 or Windows-1252 into UTF-8 with no byte-order mark.
func Decode(data []byte) string {
	var from encoding.Encoding
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), len(data) >= 2 && data[0] != 0 && data[1] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) >= 2 && data[0] == 0 && data[1] != 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case len(data) <= legacyLimit && !utf8.Valid(data):
		data, from = bytes.TrimPrefix(data, []byte(byteOrderMark)), charmap.Windows1252
	}
	if from != nil {
		// These decoders replace what they cannot read, and so never fail.
		data, _ = from.NewDecoder().Bytes(data)
	}
	// Ctrl-Z ends a file that has been through DOS.
	return strings.TrimRight(strings.TrimLeft(string(data), byteOrderMark), "\x1a")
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
