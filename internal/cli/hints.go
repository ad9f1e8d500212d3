package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"gol-neo4j/internal/bolt"
	"gol-neo4j/internal/config"
	"gol-neo4j/internal/doctor"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/store"
)

// hintedError brings the next steps that only its command can know.
type hintedError struct {
	error
	hints []string
}

func (e *hintedError) Unwrap() error { return e.error }

func withHints(err error, hints ...string) error { return &hintedError{err, hints} }

// hints names the next step for errors whose own text cannot know it.
func (a *app) hints(ctx context.Context, err error) []string {
	if hinted, ok := errors.AsType[*hintedError](err); ok {
		return hinted.hints
	}
	var hints []string
	if errors.Is(err, bolt.ErrOutcomeUnknown) {
		hints = append(hints, "the change was stored whole or not at all; once the server is back, 'gol-neo4j list' shows which")
	}
	if a.connection != nil {
		hints = append(hints, serverHints(a.connection, err)...)
	}
	return append(hints, a.boardHints(ctx, err)...)
}

// boardHints offers what keeps the cells first, and says so where a step would not.
func (a *app) boardHints(ctx context.Context, err error) []string {
	_, isMismatch := errors.AsType[*sim.MismatchError](err)
	property, isProperty := errors.AsType[*store.PropertyError](err)
	name := a.board
	if about, ok := errors.AsType[*life.NamedError](err); ok {
		name = about.Board
	}
	switch {
	case isMismatch:
		return []string{
			"the graph may have been changed by hand: 'gol-neo4j doctor' tells how, and --repair undoes that",
			"to follow the graph as it is, add --no-verify",
		}
	case isProperty:
		value := "..."
		if property.Property == "status" {
			value = "'ready'"
		}
		return []string{fmt.Sprintf("its cells are untouched; correct it in Cypher: MATCH (b:LifeBoard {name: %q}) SET b.%s = %s",
			property.Board, property.Property, value)}
	case errors.Is(err, life.ErrNoBoard):
		return []string{a.existingBoards(ctx), fmt.Sprintf("'gol-neo4j new -b %s' makes it", name)}
	case errors.Is(err, life.ErrBoardReplaced):
		return []string{"'gol-neo4j list' shows the boards there are now"}
	case errors.Is(err, store.ErrHalfReplaced):
		return []string{fmt.Sprintf("nothing is lost: any command on it, such as 'gol-neo4j show -b %s', completes the replacement", name)}
	case errors.Is(err, store.ErrHalfBuilt):
		return []string{fmt.Sprintf("'gol-neo4j new -b %s' builds it afresh, and 'gol-neo4j delete %[1]s' removes it", name)}
	case errors.Is(err, store.ErrDamaged):
		return []string{"correct it in Cypher, or see what 'gol-neo4j doctor' would do about it"}
	case errors.Is(err, store.ErrFormatVersion):
		return []string{"use the release of gol-neo4j that made it, or another board with -b"}
	case errors.Is(err, store.ErrStrangers):
		return []string{fmt.Sprintf("they were left as they are; choose another name with -b, or look at them with MATCH (c:Cell {board: %q}) RETURN c", name)}
	case errors.Is(err, store.ErrOrphans):
		return []string{"choose another name with -b", doctor.OrphanAdvice(name)}
	case errors.Is(err, store.ErrNoRoom):
		return []string{fmt.Sprintf("if this instance has no such limit, give the new board another name; or save this one with 'gol-neo4j export -b %s FILE' and delete it", name)}
	}
	return nil
}

func (a *app) existingBoards(ctx context.Context) string {
	var names []string
	if a.store != nil {
		boards, err := a.store.List(ctx)
		if err != nil {
			return "'gol-neo4j list' shows the boards there are"
		}
		for _, board := range boards {
			names = append(names, board.Board)
		}
	}
	if len(names) == 0 {
		return "there are no boards yet"
	}
	return "the boards are: " + strings.Join(names, ", ")
}

func serverHints(c *config.Connection, err error) []string {
	scheme, address, _ := strings.Cut(c.URI.Value, "://")
	plain, _, _ := strings.Cut(scheme, "+")
	switch {
	case isAny(err, bolt.ErrUnreachable, bolt.ErrUnknownHost, bolt.ErrConnectionLost):
		return unreachableHints(c)
	case errors.Is(err, bolt.ErrMemberUnreachable):
		return []string{fmt.Sprintf("check that member and the address that it advertises; to skip routing, use %s://%s", strings.Replace(scheme, "neo4j", "bolt", 1), address)}
	case errors.Is(err, bolt.ErrNoLeader) && plain == "bolt":
		return []string{fmt.Sprintf("on a cluster, use %s://%s, which finds the leader", strings.Replace(scheme, "bolt", "neo4j", 1), address)}
	case errors.Is(err, bolt.ErrNoLeader):
		return []string{"the cluster may be electing one: try again, or wait longer with --timeout; show, list and export still work"}
	case errors.Is(err, bolt.ErrLogin):
		return loginHints(c)
	case errors.Is(err, bolt.ErrPasswordExpired):
		return []string{"log in once with Neo4j Browser or cypher-shell to set a new password"}
	case errors.Is(err, bolt.ErrNoDatabase) && c.Database.Value != "":
		return []string{fmt.Sprintf("correct %s in %s, or remove it to use the home database", config.KeyDatabase, c.Database.Source)}
	case errors.Is(err, bolt.ErrNoDatabase):
		return []string{"this user has no home database; name one with " + config.KeyDatabase}
	case errors.Is(err, bolt.ErrNotBolt):
		return []string{"use the Bolt port, usually 7687; 7474 is Neo4j Browser's"}
	case errors.Is(err, bolt.ErrNeedsEncryption):
		return []string{fmt.Sprintf("use %s+s://%s", plain, address)}
	case errors.Is(err, bolt.ErrNoEncryption):
		return []string{fmt.Sprintf("if the network is safe, use %s://%s", plain, address)}
	case errors.Is(err, bolt.ErrCertificate):
		return []string{fmt.Sprintf("check the host name; for a private authority add --ca-cert FILE, or skip the check with %s+ssc://", plain)}
	case errors.Is(err, bolt.ErrReadOnly):
		return []string{"show, list and export still work; to tick, use a database and a user that allow writes"}
	case errors.Is(err, bolt.ErrQuota):
		return []string{"choose a smaller --size, or export a board and then delete it; an empty Aura Free database holds one 316x316 plane"}
	case errors.Is(err, bolt.ErrOutOfMemory):
		return []string{"use a smaller board, or raise the server's dbms.memory.transaction.total.max"}
	case errors.Is(err, bolt.ErrLockTimeout):
		return []string{"let the other client finish (SHOW TRANSACTIONS lists it), or wait longer with --timeout"}
	case errors.Is(err, bolt.ErrTimeout):
		return []string{"check the server and the network, or wait longer with --timeout"}
	case errors.Is(err, bolt.ErrTooOld):
		return []string{"Neo4j 5.26 or later is needed; 'gol-neo4j doctor' shows this server's version"}
	}
	return nil
}

func unreachableHints(c *config.Connection) []string {
	switch {
	case c.IsAura():
		return []string{
			"a free Aura instance pauses after three days without use, and its name then stops resolving: resume it in the Aura console",
			"a new instance needs a minute; otherwise check the address in " + c.URI.Source + ", and that port 7687 is not blocked",
		}
	case c.URI.Source == config.FromCompose:
		return []string{
			"start Neo4j with 'docker compose up'",
			"or add --start-db to run a private one without Docker (needs Java and Maven)",
			"or add --engine memory to tick, watch or serve with no database",
		}
	case c.URI.Source == config.FromPrivate:
		return []string{"the private server has stopped; 'gol-neo4j db start' starts it again"}
	}
	return []string{"check that the server is running, and the address from " + c.URI.Source}
}

func loginHints(c *config.Connection) []string {
	switch {
	case c.Password.Value == "":
		return []string{fmt.Sprintf("no password is set for this server; set %s and %s beside its address in %s",
			config.KeyUsername, config.KeyPassword, strings.Replace(c.URI.Source, config.FromFlag, "the environment or an --env-file", 1))}
	case c.Password.Caveat != "":
		return []string{fmt.Sprintf("check the password in %s: %s", c.Password.Source, c.Password.Caveat)}
	case c.URI.Source == config.FromCompose:
		return []string{
			fmt.Sprintf("the password came from %s; a Compose volume keeps the one it was first started with", c.Password.Source),
			fmt.Sprintf("set %s to that password, or discard the volume and its boards with 'docker compose down -v'", config.KeyLocalPassword),
		}
	}
	return []string{fmt.Sprintf("check %s in %s and %s in %s", config.KeyUsername, c.Username.Source, config.KeyPassword, c.Password.Source)}
}
