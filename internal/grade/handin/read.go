package handin

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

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
	if s.isReceipt() {
		return nil, life.Invalidf("%s is a receipt, with no file beside it; hand the Cypher in as a file", s.File)
	}
	text, err := s.text()
	if err != nil {
		return nil, err
	}
	return cyphertext.Split(text, s.source())
}

func (s Submission) source() string {
	if s.File == "-" {
		return "stdin"
	}
	return s.File
}

// text is the Cypher in it.
func (s Submission) text() (string, error) {
	source, ending := s.source(), strings.ToLower(path.Ext(s.File))
	file, err := s.open()
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return "", life.Invalidf("cannot read %s: %v; check the path", source, pathError.Err)
	} else if err != nil {
		return "", life.Invalidf("cannot read %s: %v; hand it in again", source, err)
	}
	defer file.Close()
	if kind := notText[ending]; kind != "" && !s.isOnlineText() {
		return "", life.Invalidf("%s is %s; save the Cypher as plain text", source, kind)
	}
	text, err := cyphertext.ReadText(file, source, cyphertext.MaxText)
	switch {
	case err != nil:
		return "", err
	case s.isOnlineText():
		return textOfPage(text), nil
	case ending == ".md" || ending == ".markdown":
		var found bool
		if text, found = cyphertext.FromMarkdown(text); !found {
			return "", life.Invalidf("%s has no fenced block; put the Cypher between two lines of ```", source)
		}
	}
	return text, nil
}

// textOfPage is what was typed into a web page's editor.
func textOfPage(page string) string {
	var text strings.Builder
	tokens, hidden := html.NewTokenizer(strings.NewReader(page)), false
	for tokens.Next() != html.ErrorToken {
		switch token := tokens.Token(); {
		case token.Type == html.TextToken && !hidden:
			text.WriteString(strings.ReplaceAll(token.Data, "\u00a0", " "))
		case slices.Contains([]atom.Atom{atom.Title, atom.Style, atom.Script}, token.DataAtom):
			hidden = token.Type == html.StartTagToken
		case token.DataAtom == atom.Br,
			token.Type == html.EndTagToken && slices.Contains([]atom.Atom{atom.P, atom.Div, atom.Pre, atom.Li, atom.Tr}, token.DataAtom):
			text.WriteString("\n")
		}
	}
	return text.String()
}

// ReadFile reads one file as a submission is read.
func ReadFile(file string) ([]cyphertext.Statement, error) { return onDisk(file, Student{}).Read() }

// ReadModel is [ReadFile], and also gives the comment with which the file opens.
func ReadModel(file string) (_ []cyphertext.Statement, question string, err error) {
	text, err := onDisk(file, Student{}).text()
	if err != nil {
		return nil, "", err
	}
	statements, err := cyphertext.Split(text, file)
	return statements, cyphertext.OpeningComment(text), err
}
