package textfile

import (
	"fmt"
	"strings"
	"unicode"
)

// Escape spells out the characters that could steer a terminal or break a line.
func Escape(text string) string { return lineBreakers.Replace(EscapeLines(text)) }

var lineBreakers = strings.NewReplacer("\n", `\n`, "\t", `\t`)

// EscapeLines is [Escape] for text that may have several lines, and tabs.
func EscapeLines(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
