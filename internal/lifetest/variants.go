package lifetest

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
)

func wide(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

// UnmarkedUTF16 is a form that no common editor writes, and that readers must refuse.
func UnmarkedUTF16(text string) string { return wide(binary.LittleEndian, text) }

// AsPeopleSave returns a text file in the forms that editors and shells give it.
func AsPeopleSave(text string) map[string]string {
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	return map[string]string{
		"clean":              text,
		"byte-order mark":    "\uFEFF" + text,
		"CRLF":               windows,
		"CR":                 strings.ReplaceAll(text, "\n", "\r"),
		"CR CR LF":           strings.ReplaceAll(text, "\n", "\r\r\n"),
		"UTF-16":             wide(binary.LittleEndian, "\uFEFF"+windows),
		"UTF-16 big-endian":  wide(binary.BigEndian, "\uFEFF"+text),
		"no last line end":   strings.TrimSuffix(text, "\n"),
		"blank lines around": "\n\n" + text + "\n\n",
		"trailing spaces":    strings.ReplaceAll(text, "\n", " \t\n"),
		"no-break spaces":    strings.ReplaceAll(text, "\n", "\u00a0\n"),
		"indented":           "  " + strings.ReplaceAll(text, "\n", "\n  "),
		"Ctrl-Z":             windows + "\x1a",
	}
}
