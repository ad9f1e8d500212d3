package web

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/wait"
)

const (
	// outageGrace lets a new connection take the place of one that was dropped.
	outageGrace = 500 * time.Millisecond
	// patience is the longest that the user waits for a database that is only slow.
	patience = 10 * time.Second
)

func notNow(reason string) error {
	return fmt.Errorf("that was not done, and will not be later: %s", reason)
}

// promptly runs work that the user is waiting for, and gives it up if the
// database is away, rather than surprise them once it is back.
func promptly(ctx context.Context, work func(context.Context) error) error {
	prompt, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	err := work(wait.Listen(prompt, func(delay wait.Delay) {
		wait.Explain(ctx, delay)
		if delay.Outage {
			time.AfterFunc(outageGrace, func() { giveUp(errors.New("the database is away")) })
		} else {
			time.AfterFunc(patience, func() { giveUp(errors.New("the database is busy or silent")) })
		}
	}))
	switch {
	case err == nil || prompt.Err() == nil || ctx.Err() != nil:
		return err
	case errors.Is(err, bolt.ErrOutcomeUnknown):
		return fmt.Errorf("%w just as that was being stored; the board will show whether it was", context.Cause(prompt))
	}
	return notNow(context.Cause(prompt).Error())
}
