package cli

import (
	"cmp"
	"fmt"
	"strings"

	"gol-neo4j/internal/query/rows"
	"gol-neo4j/internal/spread"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/textfile"
	"gol-neo4j/internal/view/curve"
)

func (w *spreadRun) print(found spreadAnswer) error {
	cutShort := spread.CutShort(found.unfinished, found.runs, w.question.Generations)
	if cutShort != "" {
		defer w.console.note(cutShort + "-n sets how long a run may go on")
	}
	switch {
	case w.asCSV:
		if w.chosen != nil {
			w.console.note(w.picks())
		}
		return w.printCSV(found.table)
	case w.asJSON && w.each:
		return w.printJSONLine(found.ranking)
	case w.asJSON:
		return w.printJSONLine(found.report)
	case w.each:
		return w.printRanking(cutShort, found.ranking)
	}
	return w.printText(found.report)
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

func (w *spreadRun) printRanking(cutShort string, ranking *spread.Ranking) error {
	fmt.Fprintln(w.out, cutShort+"each of", english.Count(ranking.Nodes, "cell"), "in turn is the only seed; these reach farthest")
	fmt.Fprintln(w.out)
	lines := [][]any{{"key", "reach", "p95"}}
	for _, seed := range ranking.Each[:min(len(ranking.Each), listedInText)] {
		lines = append(lines, []any{keyText(seed.Key), spread.Rounded(seed.Reach), english.Thousands(seed.P95)})
	}
	return w.printTable(lines)
}

func (w *spreadRun) printText(report *spread.Report) error {
	var text strings.Builder
	fmt.Fprintln(&text, report)
	if w.chosen != nil {
		fmt.Fprintln(&text, w.picks())
	}
	fmt.Fprintf(&text, "\n%s\n", curve.Text(report.Curve))
	if atRisk := report.MostAtRisk(listedInText); len(atRisk) > 0 {
		table := rows.Table(&text)
		_ = table.Columns([]string{"most at risk", "risk", "generation", "via"}) // a builder takes any write
		for _, cell := range atRisk {
			_ = table.Row([]any{keyText(cell.Key), spread.Percent(cell.Risk), spread.Rounded(cell.Generation.(float64)), keyText(cell.Via)})
		}
		_ = table.Close()
		text.WriteString("\n")
	}
	run := "the median run"
	if report.Runs == 1 {
		run = "it"
	}
	fmt.Fprintf(&text, "to replay %s as a board:\n", run)
	for _, command := range w.replay(report) {
		fmt.Fprintf(&text, "  gol-neo4j %s\n", commandLine(append(command, w.connectionFlags()...)))
	}
	_, err := fmt.Fprint(w.out, textfile.EscapeLines(text.String()))
	return err
}

// keyText writes a key as a user would type it.
func keyText(key any) string {
	if position, onGrid := key.([2]int); onGrid {
		return fmt.Sprintf("%d,%d", position[0], position[1])
	}
	text, _ := key.(string)
	return text
}

func (w *spreadRun) printCSV(table spread.Table) error {
	printer := rows.CSV(w.out)
	err := printer.Columns(table.Columns)
	for i := 0; i < table.Length && err == nil; i++ {
		values := table.Row(i)
		for column, value := range values {
			if position, onGrid := value.([2]int); onGrid {
				values[column] = keyText(position)
			}
		}
		err = printer.Row(values)
	}
	return cmp.Or(err, printer.Close())
}
