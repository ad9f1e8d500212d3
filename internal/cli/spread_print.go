package cli

import (
	"fmt"
	"math"
	"os"
	"strings"

	"golang.org/x/term"

	"gol-neo4j/internal/query/rows"
	"gol-neo4j/internal/spread"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/textfile"
	"gol-neo4j/internal/view/curve"
)

func (w *spreadRun) print(found spreadAnswer) error {
	if found.cutShort != "" {
		defer w.console.note(found.cutShort + "-n sets how long a run may go on")
	}
	switch {
	case w.asCSV:
		if w.chosen != nil {
			w.console.note(w.picks())
		}
		return found.table.WriteCSV(w.out)
	case w.asJSON:
		return w.printJSONLine(found.json)
	}
	var text strings.Builder
	found.text(&text)
	_, err := fmt.Fprint(w.out, textfile.EscapeLines(text.String()))
	return err
}

func (w *spreadRun) picks() string {
	var labels []string
	for _, seed := range w.chosen {
		labels = append(labels, w.question.Board.Space.Label(seed))
	}
	return "the seeds, best first: " + strings.Join(labels, " ")
}

// listedInText is how many rows the text has, where --csv has all.
const listedInText = 10

func writeTable(text *strings.Builder, columns []string, lines [][]any) {
	table := rows.Table(text)
	_ = table.Columns(columns) // a builder takes any write
	for _, line := range lines {
		_ = table.Row(line)
	}
	_ = table.Close()
}

func writeRanking(text *strings.Builder, cutShort string, ranking *spread.Ranking) {
	fmt.Fprintf(text, "%s%s\n\n", cutShort, ranking)
	var lines [][]any
	for _, seed := range ranking.Each[:min(len(ranking.Each), listedInText)] {
		lines = append(lines, []any{spread.KeyText(seed.Key), spread.Rounded(seed.Reach), english.Thousands(seed.P95)})
	}
	writeTable(text, spread.RankingColumns(), lines)
}

func writeScenarios(text *strings.Builder, cutShort string, scenarios []*spread.Report) {
	first := scenarios[0]
	fmt.Fprintf(
		text,
		"%show many of %s each rule reaches, from the same seeds and draws\n\n",
		cutShort,
		english.Count(first.Nodes, first.Cell),
	)
	columns := []string{"rule", "mean", "share", "p5", "median", "p95"}
	if first.WithoutImmunity != nil {
		columns = append(columns, "mean with no immunity")
	}
	var lines [][]any
	for _, report := range scenarios {
		r := report.Reached
		line := []any{report.Rule, spread.Rounded(r.Mean), spread.Percent(r.Mean / float64(report.Nodes))}
		line = append(line, english.Thousands(r.P5), english.Thousands(r.Median), english.Thousands(r.P95))
		if first.WithoutImmunity != nil {
			line = append(line, spread.Rounded(report.WithoutImmunity.Mean))
		}
		lines = append(lines, line)
	}
	writeTable(text, columns, lines)
}

func (w *spreadRun) writeReport(text *strings.Builder, report *spread.Report) {
	fmt.Fprintln(text, report)
	if w.chosen != nil {
		fmt.Fprintln(text, w.picks())
	}
	fmt.Fprintf(text, "\n%s\n", curve.Text(report))
	if report.HasTree() {
		w.writeTree(text, report)
	} else {
		writeRisks(text, report)
	}
	run := "the median run"
	if report.Runs == 1 {
		run = "it"
	}
	fmt.Fprintf(text, "to replay %s as a board:\n", run)
	for _, command := range w.replay(report) {
		fmt.Fprintf(text, "  gol-neo4j %s\n", commandLine(append(command, w.connectionFlags()...)))
	}
}

// writeTree leaves a terminal room for the rest of the answer.
func (w *spreadRun) writeTree(text *strings.Builder, report *spread.Report) {
	const otherLines = 14
	room, lines := math.MaxInt, 0
	if file, ok := w.Stdout.(*os.File); ok {
		if _, height, err := term.GetSize(int(file.Fd())); err == nil {
			room = max(listedInText, height-otherLines)
		}
	}
	for line := range report.Tree() {
		if lines++; lines <= room {
			fmt.Fprintln(text, line)
		}
	}
	if lines > room {
		fmt.Fprintf(text, "and %s; a pipe or a file gets them all\n", english.Count(lines-room, "more line"))
	}
	fmt.Fprintln(text)
}

func writeRisks(text *strings.Builder, report *spread.Report) {
	var lines [][]any
	for _, cell := range report.MostAtRisk(listedInText) {
		when := spread.Rounded(cell.Generation.(float64))
		lines = append(lines, []any{spread.KeyText(cell.Key), spread.Percent(cell.Risk), when, spread.KeyText(cell.Via)})
	}
	if lines != nil {
		writeTable(text, []string{"most at risk", "risk", report.Generation, "via"}, lines)
		fmt.Fprintln(text)
	}
}
