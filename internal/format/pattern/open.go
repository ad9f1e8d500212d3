package pattern

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
)

// Open finds the pattern that a user means: "-" for stdin, a file, a built-in
// pattern, an apgcode or RLE itself, in that order.
func Open(name string, stdin io.Reader, options Options) (*Pattern, error) {
	if name == "-" {
		return Read(stdin, "stdin", options)
	}
	info, missing := os.Stat(name)
	if match := pathInZip().FindStringSubmatch(name); missing != nil && match != nil {
		name, options.entry = match[1], filepath.ToSlash(match[2])
		info, missing = os.Stat(name)
	}
	if missing == nil && !info.IsDir() {
		options.Tables.Beside = filepath.Dir(name)
		file, err := os.Open(name)
		if err != nil {
			return nil, life.Invalidf("cannot read the pattern: %v; check its permissions", err)
		}
		defer file.Close()
		return Read(file, name, options)
	}
	p, err := Named(name)
	switch {
	case err == nil:
		return p, nil
	case missing == nil:
		return nil, life.Invalidf("%s is a folder; name a pattern file in it", name)
	case typedRLE().MatchString(name):
		return Read(strings.NewReader(name), "the pattern", options)
	case strings.Contains(name, "://"):
		return nil, life.Invalidf("%s is a web address; download the file, and give its name", name)
	case !errors.Is(missing, fs.ErrNotExist):
		return nil, life.Invalidf("cannot read the pattern: %v; check the path", missing)
	case filepath.Ext(name) != "" || filepath.Base(name) != name:
		return nil, life.Invalidf("pattern file %s does not exist; check the path", name)
	}
	return nil, err
}

// typedRLE has a header or a comment, or else only runs of cells, with a sign that no file's name is likely to have.
var typedRLE = lazy.Regexp(`(?s)^\s*(?:x\s*=.*|#.*\n.*|[\s\dbo]*o[\s\dbo]*|[\s\dbo.A-Xp-y]*[$!][\s\dbo.A-Xp-y$!]*)$`)

// Named returns a built-in pattern or decodes an apgcode. It never reads a file.
func Named(name string) (*Pattern, error) {
	if name = strings.TrimSpace(name); isApgcode(name) {
		return parseApgcode(name)
	}
	builtin, err := findBuiltin(name)
	if err != nil {
		return nil, err
	}
	return builtin.Pattern(), nil
}
