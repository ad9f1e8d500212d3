package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gol-neo4j/internal/bench"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/spaces/graphbuild"
)

const (
	exitOK          = 0
	exitFailure     = 1
	exitUsage       = 2
	exitMismatch    = 3
	exitWorse       = 4
	exitInterrupted = 130
)

// alreadySaid is a failure that the command's own output has explained.
type alreadySaid struct{ error }

func (e alreadySaid) Unwrap() error { return e.error }

// report tells the user how a command failed, and chooses the exit code.
func (a *app) report(ctx context.Context, command *cobra.Command, err error) int {
	if err == nil {
		return exitOK
	}
	if !a.running {
		a.console.say("error: %s", strings.TrimSpace(err.Error()))
		a.console.say("hint: %s", usageHint(command, a.Args))
		return exitUsage
	}
	code := exitCode(err)
	if _, said := errors.AsType[alreadySaid](err); said {
		return code
	}
	switch {
	case code == exitInterrupted:
		a.console.say("%s", strings.Replace(err.Error(), context.Canceled.Error(), "interrupted", 1))
	case aboutTheServer(err):
		a.console.say("error: %s: %v", a.server(), err)
	default:
		a.console.say("error: %s", asFlagsSay(err))
	}
	if questions, asks := errors.AsType[*graphbuild.Questions](err); asks {
		a.console.say("%s", wordQuestions(questions))
	}
	if noted, ok := errors.AsType[*notedError](err); ok {
		a.console.note(noted.note)
	}
	for _, hint := range a.hints(ctx, err) {
		a.console.say("hint: %s", hint)
	}
	return code
}

func asFlagsSay(err error) string {
	return life.Worded(err, func(field life.Field) string { return "--" + string(field) })
}

func exitCode(err error) int {
	_, isMismatch := errors.AsType[*sim.MismatchError](err)
	switch {
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case isMismatch, isAny(err, errWrongTick, neo4j.ErrOwnTick, bench.ErrNotTheSum):
		return exitMismatch
	case errors.Is(err, bench.ErrWorse):
		return exitWorse
	case isAny(err, life.ErrInvalid, life.ErrNoBoard, life.ErrBoardExists):
		return exitUsage
	}
	return exitFailure
}

func aboutTheServer(err error) bool {
	return isAny(err, bolt.ErrUnreachable, bolt.ErrUnknownHost, bolt.ErrConnectionLost, bolt.ErrNotBolt,
		bolt.ErrCertificate, bolt.ErrNeedsEncryption, bolt.ErrNoEncryption, bolt.ErrLogin, bolt.ErrPasswordExpired,
		bolt.ErrNoDatabase, bolt.ErrReadOnly, bolt.ErrTimeout, bolt.ErrTooOld, bolt.ErrNoLeader, bolt.ErrMemberUnreachable,
		bolt.ErrLeaderChanged, bolt.ErrOverloaded, bolt.ErrLoginService, bolt.ErrTemporary)
}

func isAny(err error, kinds ...error) bool {
	return slices.ContainsFunc(kinds, func(kind error) bool { return errors.Is(err, kind) })
}
