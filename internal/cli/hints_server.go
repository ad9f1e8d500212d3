package cli

import (
	"errors"
	"fmt"
	"strings"

	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/server/config"
)

// plainHints are those that do not depend on the settings. The first kind that an error has counts.
var plainHints = []struct {
	kind error
	hint string
}{
	{bolt.ErrLeaderChanged, "try again, or wait longer with --timeout"},
	{bolt.ErrTemporary, "try again, or wait longer with --timeout"},
	{
		bolt.ErrOverloaded,
		"try again with fewer clients, or raise the server's db.transaction.concurrent.maximum or server.bolt.thread_pool_max_size",
	},
	{bolt.ErrLoginService, "the password was not refused; ask the administrator to check the server's LDAP or single sign-on provider"},
	{bolt.ErrStackOverflow, "give the server's Java a larger stack, as with server.jvm.additional=-Xss2M"},
	{bolt.ErrNoLeader, "the cluster may be electing one: try again, or wait longer with --timeout; show, list and export still work"},
	{bolt.ErrPasswordExpired, "log in once with Neo4j Browser or cypher-shell to set a new password"},
	{bolt.ErrNoDatabase, "this user has no home database; name one with " + config.KeyDatabase},
	{bolt.ErrNotBolt, "use the Bolt port, usually 7687; 7474 is Neo4j Browser's"},
	{bolt.ErrReadOnly, "show, list and export still work; to tick, use a database and a user that allow writes"},
	{bolt.ErrQuota, "choose a smaller --size, or export a board and then delete it; an empty Aura Free database holds one 316x316 plane"},
	{bolt.ErrOutOfMemory, "use a smaller board, or raise the server's dbms.memory.transaction.total.max"},
	{bolt.ErrLockTimeout, "let the other client finish (SHOW TRANSACTIONS lists it), or wait longer with --timeout"},
	{bolt.ErrTimeout, "check the server and the network, or wait longer with --timeout"},
	{bolt.ErrTooOld, "Neo4j 5.26 or later is needed; 'gol-neo4j doctor' shows this server's version"},
}

func serverHints(c *config.Connection, err error) []string {
	forbidden, isForbidden := errors.AsType[*neo4j.SchemaForbiddenError](err)
	switch {
	case isForbidden:
		return []string{"ask an administrator to run this once, and then try again:\n" + strings.Join(forbidden.Statements, "\n")}
	case isAny(err, bolt.ErrUnreachable, bolt.ErrUnknownHost, bolt.ErrConnectionLost):
		return unreachableHints(c)
	case errors.Is(err, bolt.ErrLogin):
		return loginHints(c)
	case errors.Is(err, bolt.ErrNoDatabase) && c.Database.Value != "":
		return []string{fmt.Sprintf("correct %s in %s, or remove it to use the home database", config.KeyDatabase, c.Database.Source)}
	}
	if hint := schemeHint(c.URI.Value, err); hint != "" {
		return []string{hint}
	}
	for _, plain := range plainHints {
		if errors.Is(err, plain.kind) {
			return []string{plain.hint}
		}
	}
	return nil
}

// schemeHint is for a failure that another scheme in the address would mend.
func schemeHint(uri string, err error) string {
	scheme, address, _ := strings.Cut(uri, "://")
	plain, _, _ := strings.Cut(scheme, "+")
	switch {
	case errors.Is(err, bolt.ErrMemberUnreachable):
		return "check that member and the address that it advertises; to skip routing, use " + strings.Replace(uri, "neo4j", "bolt", 1)
	case errors.Is(err, bolt.ErrNoLeader) && plain == "bolt":
		return fmt.Sprintf("on a cluster, use %s, which finds the leader", strings.Replace(uri, "bolt", "neo4j", 1))
	case errors.Is(err, bolt.ErrNeedsEncryption):
		return fmt.Sprintf("use %s+s://%s", plain, address)
	case errors.Is(err, bolt.ErrNoEncryption):
		return fmt.Sprintf("if the network is safe, use %s://%s", plain, address)
	case errors.Is(err, bolt.ErrCertificate):
		return fmt.Sprintf("check the host name; for a private authority add --ca-cert FILE, or skip the check with %s+ssc://", plain)
	}
	return ""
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
			fmt.Sprintf(
				"set %s to that password, or discard the volume and its boards with 'docker compose down -v'",
				config.KeyLocalPassword,
			),
		}
	}
	return []string{
		fmt.Sprintf("check %s in %s and %s in %s", config.KeyUsername, c.Username.Source, config.KeyPassword, c.Password.Source),
	}
}
