package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/rows"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/view/render"
)

// output prints data as the flags ask.
type output struct {
	// out is stdout, for writes that Ctrl-C can end.
	out     io.Writer
	console *console
	// where names the server, for the status line.
	where func() string

	asJSON, asCSV, quiet bool
	window               life.Rect
}

func (o *output) jsonFlag(command *cobra.Command) {
	command.Flags().BoolVar(&o.asJSON, "json", false, "print JSON")
}

func (o *output) csvFlag(command *cobra.Command) {
	command.Flags().BoolVar(&o.asCSV, "csv", false, "print the table as CSV")
}

func (o *output) windowFlag(command *cobra.Command) {
	command.Flags().Var(windowValue{&o.window}, "window", "show only this part of a grid, as `X,Y,WxH`")
}

// printFlags are for a command that prints a board.
func (o *output) printFlags(command *cobra.Command) {
	o.jsonFlag(command)
	o.windowFlag(command)
	command.Flags().BoolVarP(
		&o.quiet,
		"quiet",
		"q",
		false,
		"print no cells: only the status line, and with --json the board's other fields",
	)
}

// printBoard writes a board to stdout and its status line to stderr.
func (o *output) printBoard(board life.Snapshot, remarks ...string) error {
	return o.printResult(sim.Result{Board: board}, remarks...)
}

// printResult is for the board at the end of a run.
func (o *output) printResult(result sim.Result, remarks ...string) (err error) {
	board, period := result.Board, result.Period
	o.console.endProgress()
	drawing, misfit := o.draw(board)
	if misfit != nil { // the command's work is done, and stands
		o.console.note(fmt.Sprintf("%v, so all of it is shown", misfit))
	}
	drawing.Computed = result.Computed()
	switch {
	case o.quiet && o.asJSON:
		err = drawing.BriefJSON(o.out, period)
	case o.quiet:
	case o.asJSON:
		err = drawing.JSON(o.out, period)
	default:
		err = drawing.Text(o.out)
		remarks = append(remarks, whichPart(drawing)...)
	}
	if err == nil {
		o.printStatus(board, remarks...)
	}
	return err
}

// draw shows a board through any --window. If that does not suit it, the drawing is of the whole.
func (o *output) draw(board life.Snapshot) (render.Drawing, error) {
	return render.Draw(board).WithWindow(o.window)
}

// whichPart places a picture that does not start at 0,0 or is not the whole.
func whichPart(drawing render.Drawing) []string {
	shown := drawing.Shown()
	switch {
	case drawing.IsTooLarge():
		return []string{fmt.Sprintf("showing only %s of %s; --window chooses another part", shown, drawing.Board.Extent())}
	case !drawing.Window.Empty(), drawing.FollowsPattern() && !shown.Empty():
		return []string{"showing " + shown.String()}
	}
	return nil
}

// checkWindow refuses a window that does not suit a stored board, before that is changed.
func (o *output) checkWindow(ctx context.Context, engine life.Engine) error {
	if o.window.Empty() {
		return nil
	}
	board, err := engine.Snapshot(ctx)
	if err == nil {
		_, err = o.draw(board)
	}
	return err
}

func (o *output) printStatus(board life.Snapshot, remarks ...string) {
	if board.Unlocked {
		remarks = append(remarks, "read unlocked, as there is no write access, so it may mix two generations")
	}
	parts := append([]string{
		fmt.Sprintf("generation %d", board.Generation), fmt.Sprintf("population %d", life.ExactPopulation(board.Cells)), "on " + o.where(),
	}, remarks...)
	o.console.say("%s: %s", board.Board, strings.Join(parts, ", "))
}

func (o *output) printJSON(value any) error {
	encoder := json.NewEncoder(o.out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func (o *output) printJSONLine(value any) error {
	encoder := json.NewEncoder(o.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printTable lines up rows in columns, with each value as one line of plain text.
func (o *output) printTable(lines [][]any) error {
	o.console.endProgress()
	table := rows.Table(o.out)
	for _, line := range lines {
		cells := make([]any, len(line))
		for i, value := range line {
			cells[i] = strings.Join(strings.Fields(fmt.Sprint(value)), " ")
		}
		if err := table.Row(cells); err != nil {
			return err
		}
	}
	return table.Close()
}
