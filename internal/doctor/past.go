package doctor

import (
	"context"

	"gol-neo4j/internal/text/english"
)

func (e *Examination) checkPast(ctx context.Context, name string) {
	check := "past of " + name
	if broken, err := e.Store.CheckPast(ctx, name, false); err != nil {
		e.fail(check, err)
	} else if broken > 0 {
		e.mend(check, "a replay fails from "+english.Count(broken, "checkpoint"), "marks those generations as unknown", func() error {
			_, err := e.Store.CheckPast(ctx, name, true)
			return err
		})
	}
}

func (e *Examination) checkStrays(ctx context.Context) {
	const check = "old pasts"
	if strays, err := e.Store.CountStrayPast(ctx, e.Board, false); err != nil {
		e.fail(check, err)
	} else if strays > 0 {
		e.mend(
			check,
			english.Count(strays, "node")+" left of the past of a board that is gone, or no longer recorded",
			"deletes what is left",
			func() error {
				_, err := e.Store.CountStrayPast(ctx, e.Board, true)
				return err
			},
		)
	}
}
