package handin

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gol-neo4j/internal/text/lazy"
)

// A Student is whoever handed a file in.
type Student struct {
	// Name is that of the folder just below the one that was given, or else the file's without its ending.
	// A course system's additions are taken off, and ID is then what it calls the student.
	Name string `json:"student"`
	ID   string `json:"id,omitempty"`
	// moodle is what follows the name in Moodle's names of files.
	moodle string
}

var (
	moodleName     = lazy.Regexp(`^(.+?)(_(\d+)_assignsubmission_[a-z]+)(?:_|$)`)
	blackboardName = lazy.Regexp(`^.+_([^_]+)_attempt_\d{4}(?:-\d\d){5}(_.+|\.txt)$`)
	canvasName     = lazy.Regexp(`^(\pL+)(?:_LATE)?_(\d+)_\d+_.`)
)

// studentOf takes a path below the folder that was given, with slashes.
func studentOf(relative string) Student {
	first, _, inFolder := strings.Cut(norm.NFC.String(relative), "/")
	if match := moodleName().FindStringSubmatch(first); match != nil {
		return Student{match[1], match[3], match[2] + "_"}
	}
	if match := blackboardName().FindStringSubmatch(first); match != nil {
		return Student{Name: match[1], ID: match[1]}
	}
	if match := canvasName().FindStringSubmatch(first); match != nil {
		return Student{Name: match[1], ID: match[2]}
	}
	if inFolder {
		return Student{Name: first}
	}
	return Student{Name: strings.TrimSuffix(first, path.Ext(first))}
}

func (s Student) key() string { return cmp.Or(s.ID, s.Name) }

var (
	unfitForAName = lazy.Regexp(`[^\pL\pM\pN _,.'()-]|^[. -]`)
	// Windows keeps these for devices.
	deviceName = lazy.Regexp(`(?i)^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)`)
)

// FeedbackName is that of a student's file, without its ending. Moodle's upload takes it as it is.
func (s Student) FeedbackName() string {
	const mostBytes = 150 // of the 255 that file systems allow
	name := unfitForAName().ReplaceAllString(s.Name, "_")
	if name = strings.ToValidUTF8(name[:min(len(name), mostBytes)], ""); name == "" || deviceName().MatchString(name) {
		name = "_" + name
	}
	if s.moodle == "" {
		return name
	}
	return fmt.Sprintf("%s%.60sfeedback", name, s.moodle)
}

var (
	readMeName  = lazy.Regexp(`(?i)^(?:read_?me|licen[cs]e)(?:\.\w+)?$`)
	receiptName = lazy.Regexp(`(?m)^Name: *(.+?) *\([^()]*\)\s*$`)
	hasCypher   = lazy.Regexp(`(?i)\b(?:MATCH|CREATE|MERGE)\s*[(\w]*\s*=?\s*\(|\b(?:RETURN|UNWIND)\s`)
)

func (s Submission) base() string { return path.Base(filepath.ToSlash(s.File)) }

func (s Submission) isReceipt() bool {
	match := blackboardName().FindStringSubmatch(s.base())
	return match != nil && match[2] == ".txt"
}

func (s Submission) isOnlineText() bool { return strings.HasSuffix(s.base(), "onlinetext.html") }

// isAside recognises what comes with an answer: a receipt, a README, or a note in Moodle's box for text.
func (s Submission) isAside() bool {
	if s.isOnlineText() {
		text, err := s.text()
		return err == nil && !hasCypher().MatchString(text)
	}
	return s.isReceipt() || readMeName().MatchString(s.base())
}

// keepOnlyAnswers skips what lies beside one, among the submissions from some place on. A student who has nothing else keeps a row.
func (c *Class) keepOnlyAnswers(first int) {
	found := slices.Clone(c.Submissions[first:])
	isAside, hasRow, names := make([]bool, len(found)), map[string]bool{}, map[string]string{}
	for i, s := range found {
		isAside[i] = s.isAside()
		hasRow[s.key()] = hasRow[s.key()] || !isAside[i]
		if s.isReceipt() {
			text, _ := s.text() // without it, the student goes by a user name
			if match := receiptName().FindStringSubmatch(text); match != nil {
				names[s.key()] = match[1]
			}
		}
	}
	c.Submissions = c.Submissions[:first]
	for i, s := range found {
		isNobodys := readMeName().MatchString(s.Name) && len(found) > 1
		if isAside[i] && (hasRow[s.key()] || isNobodys) {
			c.Skipped = append(c.Skipped, s.File)
			continue
		}
		hasRow[s.key()], s.Name = true, cmp.Or(names[s.key()], s.Name)
		c.Submissions = append(c.Submissions, s)
	}
}
