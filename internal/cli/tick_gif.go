package cli

import (
	"context"
	"fmt"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/view/render"
)

func (t *tickRun) writeGIF(ctx context.Context) (sim.Result, error) {
	if err := checkGIFName(t.gifPath); err != nil {
		return sim.Result{}, err
	}
	if t.gif.Delay < render.ShortestFrame || t.gif.Delay > render.LongestFrame {
		return sim.Result{}, life.Invalidf("a GIF cannot show a frame for %s; give a --delay from 20ms to 10m", t.gif.Delay)
	}
	if err := t.checkScale(); err != nil {
		return sim.Result{}, err
	}
	file, err := createOutFile(t.gifPath, t.force)
	if err != nil {
		return sim.Result{}, err
	}
	defer file.discard()
	t.gif.To = file
	result, err := t.advance(ctx)
	if err == nil {
		err = t.gif.Close()
	}
	if err == nil {
		err = file.keep()
	}
	return result, err
}

// checkScale refuses what it can before any board is made.
func (t *tickRun) checkScale() error {
	if t.makesBoard() {
		drawing, _ := t.draw(t.first) // the window has been checked
		return drawing.CheckScale(t.gif.Scale)
	}
	_, err := render.CheckScale(life.Size{Width: 1, Height: 1}, t.gif.Scale)
	return err
}

// addFrames has a run draw its generations into the GIF, all through one window.
func (t *tickRun) addFrames(runner *sim.Runner, first render.Drawing) error {
	if first.FollowsPattern() {
		first = first.Following(memory.NewStepper(first.Board), t.goal.Generations)
		t.console.note(fmt.Sprintf("the GIF shows %s; --window chooses another part", first.Window))
	}
	runner.Every = t.every
	runner.EachGeneration = func(board life.Snapshot) error { return t.gif.Add(first.Next(board)) }
	return first.CheckScale(t.gif.Scale)
}
