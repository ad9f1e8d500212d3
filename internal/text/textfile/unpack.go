package textfile

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

// MaxText is the most text that a pattern or a graph may have, after decompression.
const MaxText = 64 << 20

// Unpack is [Read] for text that may be gzipped. It leaves the line ends as they are.
func Unpack(r io.Reader, limit int) (text string, err error) {
	buffered := bufio.NewReaderSize(r, 1<<16)
	start, _ := buffered.Peek(2) // a failure shows again when it is read
	r = buffered
	compressed := string(start) == "\x1f\x8b"
	if compressed {
		r, err = gzip.NewReader(buffered)
	}
	if err == nil {
		text, err = readRaw(r, limit)
	}
	_, isBinary := errors.AsType[BinaryError](err)
	switch {
	case err == nil, isBinary, errors.Is(err, ErrGarbled):
		return text, err
	case errors.Is(err, ErrTooLong):
		return "", fmt.Errorf("it is over the limit of %d MiB of text; use a smaller file", limit>>20)
	case compressed:
		return "", fmt.Errorf("its gzip data is damaged (%w); download it again", err)
	}
	return "", fmt.Errorf("cannot read it: %w; check the path", err)
}
