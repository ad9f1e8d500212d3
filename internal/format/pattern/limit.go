package pattern

import (
	"bytes"
	"fmt"
	"io"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/textfile"
)

// longestExport holds the RLE or the macrocells of the largest soup that there is room for in memory.
const longestExport = 512 << 20

// signatures are how this program's own files start.
var signatures = []string{macrocellSignature, "#CXRLE Pos=", `{"board":`, "#Life 1.06\n", "!Name: "}

const longestSignature = len(macrocellSignature)

// limitOf is the most text that is read of a file which starts so.
func limitOf(start []byte) int {
	if slices.ContainsFunc(signatures, func(signature string) bool { return bytes.HasPrefix(start, []byte(signature)) }) {
		return longestExport
	}
	return textfile.MaxText
}

// A limitedWriter refuses to write more than would be read back.
type limitedWriter struct {
	io.Writer
	written, limit int
}

func (w *limitedWriter) Write(text []byte) (int, error) {
	if w.written == 0 {
		w.limit = limitOf(text)
	}
	if w.written += len(text); w.written > w.limit {
		return 0, tooLongToRead(fmt.Sprint(w.limit>>20, " MiB"))
	}
	return w.Writer.Write(text)
}

func tooLongToRead(limit string) error {
	return life.Unsupportedf("the file would be over the limit of %s, and could not be read back; use another format, or a window", limit)
}
