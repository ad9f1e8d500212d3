package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gol-neo4j/internal/grade"
	"gol-neo4j/internal/grade/handin"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/rows"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/textfile"
)

func (m *marking) printGrades(results []graded) error {
	m.console.endProgress()
	switch {
	case m.asJSON:
		return m.printJSONLine(results)
	case m.asCSV:
		return m.printMarkSheet(results)
	case len(results) == 1:
		_, err := io.WriteString(m.out, describeGrade(results[0].File, results[0].Report))
		return err
	}
	table := [][]any{{"FILE", "VERDICT", "DB HITS", "REASON"}}
	for _, r := range results {
		hits, reason := "-", shorten(firstLine(r.Reason))
		if r.DBHits != nil {
			hits, reason = english.Thousands(*r.DBHits), "-"
		}
		if r.SameAs != nil {
			reason = strings.TrimPrefix(reason+" (the same as "+*r.SameAs+")", "- ")
		}
		table = append(table, []any{r.File, r.Verdict, hits, reason})
	}
	return m.printTable(table)
}

func (m *marking) printMarkSheet(results []graded) error {
	sheet := rows.CSV(m.out)
	err := sheet.Columns([]string{"student", "file", "verdict", "reason", "dbHits", "sameAs", "id"})
	for _, r := range results {
		row := []any{r.Name, r.File, string(r.Verdict), textfile.Escape(firstLine(r.Reason)), nil, nil, nil}
		if r.ID != "" {
			row[6] = r.ID
		}
		if r.DBHits != nil {
			row[4] = *r.DBHits
		}
		if r.SameAs != nil {
			row[5] = *r.SameAs
		}
		err = cmp.Or(err, sheet.Row(row))
	}
	return cmp.Or(err, sheet.Close())
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// shorten keeps the start of a server's message, and the position at its end.
func shorten(reason string) string {
	if runes := []rune(reason); len(runes) > 160 {
		return string(runes[:110]) + " ... " + string(runes[len(runes)-40:])
	}
	return reason
}

// describeGrade is all that a student is told.
func describeGrade(file string, r grade.Report) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s: %s\n", file, r.Verdict, r.Reason)
	if r.Counterexample != nil {
		text.WriteString("\n" + r.Counterexample.Picture())
	}
	if r.DBHits != nil {
		fmt.Fprintf(&text, "\ndatabase hits for one run on %s\n%9s  yours\n", r.HitsOn, english.Thousands(*r.DBHits))
		for _, name := range slices.Sorted(maps.Keys(r.OurHits)) {
			fmt.Fprintf(&text, "%9s  %s\n", english.Thousands(r.OurHits[name]), name)
		}
	}
	return textfile.EscapeLines(text.String())
}

// prepareFeedback names a file for each submission, after its student. It fails before any work is done.
func (m *marking) prepareFeedback(submissions []handin.Submission) (paths []string, err error) {
	if m.feedback == "" {
		return nil, nil
	}
	if err := os.MkdirAll(m.feedback, 0o777); err != nil {
		return nil, life.Invalidf("cannot make the folder for feedback: %v; name another", err)
	}
	uses := map[string]int{} // in lower case, which some file systems cannot tell from upper
	for _, submission := range submissions {
		name := submission.FeedbackName()
		for uses[strings.ToLower(name)]++; uses[strings.ToLower(name)] > 1; uses[strings.ToLower(name)]++ {
			name = fmt.Sprintf("%s-%d", name, uses[strings.ToLower(name)])
		}
		path := filepath.Join(m.feedback, name+".txt")
		if _, err := os.Lstat(path); err == nil && !m.force {
			return nil, fileExists(path)
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// writeFeedback names no other student's file, and writes nothing for one that is ungraded.
func (m *marking) writeFeedback(paths []string, results []graded) (err error) {
	for i, path := range paths {
		if r := results[i]; r.Verdict != grade.Ungraded {
			err = cmp.Or(err, m.writeOutput(context.Background(), path, m.force, func(w io.Writer) error {
				_, err := io.WriteString(w, describeGrade(r.File, r.Report))
				return err
			}))
		}
	}
	return err
}
