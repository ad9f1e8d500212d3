package pattern

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

// cutOwnRule takes off any rule that follows the pattern in its file.
func (f *file) cutOwnRule() error {
	start := rulefile.StartIn(f.text)
	if start < 0 {
		return nil
	}
	before := f.text[:start]
	table, err := rulefile.Parse(strings.Repeat("\n", strings.Count(before, "\n"))+f.text[start:], f.Source)
	if err != nil {
		return err
	}
	if f.text = before; !strings.Contains(before, "!") && !strings.Contains(before, "[M2]") {
		if !f.TakesRule {
			return life.Invalidf("%s is a rule, and no pattern; give it as %s", f.Source, life.Field("rule"))
		}
		f.text = "x = 0, y = 0, rule = " + table.Name + "\n!"
	}
	f.Tables.Own = func(name string) (*rules.Table, error) {
		if name != table.Name {
			return nil, nil
		}
		return table, nil
	}
	return nil
}

const zipSignature = "PK\x03\x04"

var (
	patternEnding = lazy.Regexp(`(?i)^(?:|\.(?:rle|mcl?|life?|l|cells|gz))$`)
	besideFiles   = lazy.Regexp(`(?i)(?:^|/)(?:\.|__MACOSX|read_?me|licen[cs]e)|/$`)
)

// readZip reads the one pattern in an archive, or the one that was named. Its rule may lie there too.
func readZip(from io.Reader, source string, options Options) (*Pattern, error) {
	data, err := io.ReadAll(io.LimitReader(from, textfile.MaxText+1))
	if len(data) > textfile.MaxText {
		return nil, life.Invalidf("%s is over the limit of %d MiB; unpack it", source, textfile.MaxText>>20)
	}
	archive, damaged := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err = cmp.Or(err, damaged); err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked
		return nil, life.Invalidf("%s:1:1: this is a zip archive that cannot be read: %v; download it again", source, err)
	}
	entry, err := choose(archive, source, options)
	if err != nil {
		return nil, err
	}
	options.Tables.Own = func(name string) (*rules.Table, error) {
		at := slices.IndexFunc(archive.File, func(file *zip.File) bool { return path.Base(file.Name) == name+".rule" })
		if at < 0 {
			return nil, nil
		}
		return inZip(archive.File[at], source, rulefile.Read)
	}
	return inZip(entry, source, func(file io.Reader, name string) (*Pattern, error) {
		if options.inZip {
			return nil, life.Unsupportedf("%s is a zip within a zip; unpack it", source)
		}
		options.inZip = true
		return Read(file, name, options)
	})
}

func inZip[T any](entry *zip.File, source string, read func(io.Reader, string) (*T, error)) (*T, error) {
	name := source + "/" + entry.Name
	file, err := entry.Open()
	if err != nil {
		return nil, life.Invalidf("cannot read %s: %v; unpack it", name, err)
	}
	defer file.Close()
	return read(file, name)
}

func choose(archive *zip.Reader, source string, options Options) (*zip.File, error) {
	var patterns, tables []*zip.File
	var names []string
	for _, file := range archive.File {
		switch ending := path.Ext(file.Name); {
		case file.Name == options.entry:
			return file, nil
		case besideFiles().MatchString(file.Name):
		case patternEnding().MatchString(ending):
			patterns, names = append(patterns, file), append(names, file.Name)
		case ending == ".rule":
			tables = append(tables, file)
		}
	}
	listed := strings.Join(names[:min(len(names), 20)], ", ")
	switch {
	case options.entry != "":
		return nil, life.Invalidf("%s has no file %.80q; its patterns are: %s", source, options.entry, cmp.Or(listed, "none"))
	case len(patterns) == 1:
		return patterns[0], nil
	case len(patterns) > 1:
		return nil, life.Invalidf("%s holds several patterns: %s; name one, as in %[1]s/%[3]s", source, listed, names[0])
	case len(tables) == 1:
		return tables[0], nil
	}
	return nil, life.Unsupportedf("%s:1:1: this is a zip archive with no pattern file in it; give an RLE, .cells, .lif or .mc file", source)
}

var pathInZip = lazy.Regexp(`(?i)^(.+?\.zip)[/\\](.+)$`)
