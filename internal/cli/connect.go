package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/server/config"
	"gol-neo4j/internal/server/localdb"
	"gol-neo4j/internal/wait"
)

const homeKey = "GOL_NEO4J_HOME"

// A connector finds the server that the settings name, and holds the connection to it.
type connector struct {
	process Process
	console *console

	uri, envFile, caCert string
	startDB, showCypher  bool
	timeout              time.Duration

	connection *config.Connection
	store      *neo4j.Store
	// privateDied is set if the private server would have been used, had it not died.
	privateDied bool
}

// connect prepares the store for the server that the settings name, adding the
// connection to whatever options already holds.
func (c *connector) connect(ctx context.Context, options neo4j.Options) (*neo4j.Store, error) {
	var err error
	if c.store != nil {
		c.store.Close() // it has served a --graph-query
	} else if c.connection, err = c.resolve(ctx); err != nil {
		c.connection = nil
		return nil, err
	}
	c.store, err = c.newStore(options)
	return c.store, err
}

// newStore opens another store on the connection that connect found.
func (c *connector) newStore(options neo4j.Options) (*neo4j.Store, error) {
	found := c.connection
	options.URI = found.URI.Value
	options.Username = found.Username.Value
	options.Password = found.Password.Value
	options.Database = found.Database.Value
	options.RootCAs = found.RootCAs
	options.Timeout = c.timeout
	options.Reference = memory.NewStepper
	if options.Hooks.Notice == nil {
		options.Hooks.Notice = c.console.note
	}
	if c.showCypher {
		options.Hooks.Sending = c.console.showCypher
	}
	if found.IsAura() {
		options.Quota = neo4j.AuraFree()
	}
	return neo4j.New(options)
}

func (c *connector) resolve(ctx context.Context) (*config.Connection, error) {
	if c.startDB {
		running, err := c.startPrivate(ctx)
		return config.Private(running.URI, localdb.Username, running.Password), err
	}
	var privateErr error
	// A settings file may be a pipe that is never closed.
	return wait.For(ctx, func() (*config.Connection, error) {
		found, err := config.Resolve(config.Inputs{
			URI:        c.uri,
			EnvFile:    c.envFile,
			CACert:     c.caCert,
			Environ:    c.process.Environ,
			Dir:        c.process.Dir,
			DefaultURI: c.process.ComposeURI,
			Private: func() (found *config.Connection, _ error) {
				found, privateErr = c.privateConnection(ctx)
				return found, privateErr
			},
		})
		if err != nil && privateErr == nil {
			return nil, life.Invalidf("%v", err)
		}
		return found, err
	})
}

// privateConnection is nil if no private server is running.
func (c *connector) privateConnection(ctx context.Context) (*config.Connection, error) {
	server, err := c.privateServer()
	if err != nil {
		return nil, nil // with no folder for one, none is running
	}
	running, err := server.Status(ctx)
	if errors.Is(err, localdb.ErrDied) {
		c.privateDied = true
		c.console.note("the private Neo4j has died, so this command turns to the Compose address; " +
			"'gol-neo4j db start' brings it back with its boards, and 'gol-neo4j db stop' ends this note")
	}
	if errors.Is(err, localdb.ErrNotRunning) {
		return nil, nil
	}
	return config.Private(running.URI, localdb.Username, running.Password), err
}

func (c *connector) privateServer() (*localdb.Server, error) {
	dir, cacheDir, err := localdb.Folders(c.process.getenv(homeKey))
	return &localdb.Server{Dir: dir, CacheDir: cacheDir, Release: localdb.LongTermSupport(), Probe: probe, Notice: c.console.note}, err
}

func probe(ctx context.Context, uri, username, password string) error {
	err := bolt.Probe(ctx, uri, username, password)
	if errors.Is(err, bolt.ErrLogin) {
		return localdb.ErrRefused
	}
	return err
}

func (c *connector) startPrivate(ctx context.Context) (localdb.Running, error) {
	server, err := c.privateServer()
	if err != nil {
		return localdb.Running{}, err
	}
	return c.start(ctx, server)
}

func (c *connector) start(ctx context.Context, server *localdb.Server) (localdb.Running, error) {
	running, started, err := server.Start(ctx)
	if err != nil {
		return localdb.Running{}, err
	}
	if started {
		c.console.note(fmt.Sprintf("the private Neo4j is running at %s; it stays up until 'gol-neo4j db stop'", running.URI))
	}
	return running, nil
}

// server names where boards are kept, for the status line.
func (c *connector) server() string {
	switch {
	case c.connection == nil:
		return "the in-memory engine"
	case c.connection.Database.Value != "":
		return fmt.Sprintf("%s (database %s)", c.connection.URI.Value, c.connection.Database.Value)
	}
	return c.connection.URI.Value
}

// disconnect is for a command that has no more use for the database.
func (c *connector) disconnect() {
	if c.store != nil {
		c.store.Close()
	}
	c.store, c.connection = nil, nil
}
