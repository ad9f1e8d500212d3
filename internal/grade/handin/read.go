package handin

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
)

// notText names the files that people hand in by mistake. Some look like any zip archive, and some like text.
var notText = map[string]string{
	".doc": "a Word document", ".docx": "a Word document", ".odt": "an OpenDocument text", ".pages": "a Pages document",
	".xlsx": "an Excel workbook", ".pptx": "a PowerPoint presentation", ".html": "a web page", ".htm": "a web page",
}

// Read gives a submission's statements. Any error is a [life.ErrInvalid].
func (s Submission) Read() ([]cyphertext.Statement, error) {
	source, ending := s.File, strings.ToLower(path.Ext(s.File))
	if source == "-" {
		source = "stdin"
	}
	file, err := s.open()
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, life.Invalidf("cannot read %s: %v; check the path", source, pathError.Err)
	} else if err != nil {
		return nil, life.Invalidf("cannot read %s: %v; hand it in again", source, err)
	}
	defer file.Close()
	if kind := notText[ending]; kind != "" {
		return nil, life.Invalidf("%s is %s; save the Cypher as plain text", source, kind)
	}
	text, err := cyphertext.ReadText(file, source, cyphertext.MaxText)
	if err != nil {
		return nil, err
	}
	if ending == ".md" || ending == ".markdown" {
		var found bool
		if text, found = cyphertext.FromMarkdown(text); !found {
			return nil, life.Invalidf("%s has no fenced block; put the Cypher between two lines of ```", source)
		}
	}
	return cyphertext.Split(text, source)
}

// ReadFile reads one file as a submission is read.
func ReadFile(file string) ([]cyphertext.Statement, error) { return onDisk(file, "").Read() }
