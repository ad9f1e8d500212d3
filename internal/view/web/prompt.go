package web

import (
	"context"
	"errors"
	"fmt"
	"strings"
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

// databaseAway is all that the page says of an outage, however that shows.
const databaseAway = "the database is not answering"

// describeDelay gives no time limit, since the page goes on trying after it.
func describeDelay(delay wait.Delay) string {
	if delay.Outage {
		return databaseAway
	}
	return "waiting for " + strings.Replace(delay.WaitsFor, "the server", "the database", 1)
}

func notNow(reason string) error {
	return fmt.Errorf("that was not done, and will not be later: %s", reason)
}

func outcomeUnknown(reason string) error {
	return fmt.Errorf("the board will show whether that was stored: %s", reason)
}

// promptly runs work that the user is waiting for, and gives it up if the
// database is away, rather than surprise them once it is back.
func (t *turns) promptly(ctx context.Context, work func(context.Context) error) error {
	return t.share(ctx, func() error { return untilDelayed(ctx, work) })
}

func untilDelayed(ctx context.Context, work func(context.Context) error) error {
	prompt, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	err := work(wait.Listen(prompt, func(delay wait.Delay) {
		wait.Explain(ctx, delay)
		grace := patience
		if delay.Outage {
			grace = outageGrace
		}
		time.AfterFunc(grace, func() { giveUp(errors.New(describeDelay(delay))) })
	}))
	switch {
	case err == nil || prompt.Err() == nil || ctx.Err() != nil:
		return err
	case errors.Is(err, bolt.ErrOutcomeUnknown):
		return outcomeUnknown(context.Cause(prompt).Error())
	}
	return notNow(context.Cause(prompt).Error())
}
