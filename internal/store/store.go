// Package store is the Neo4j engine: it builds, ticks, reads and deletes boards
// by running the statements of package cypher. It alone imports the driver.
//
// It uses explicit transactions and its own retries. The driver's would wait a
// minute for a port that refuses, and cannot tell whether a COMMIT whose answer
// was lost took effect.
package store

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/config"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/notifications"
	"golang.org/x/sync/semaphore"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
)

// DefaultTimeout is the [Options.Timeout] used when none is given.
const DefaultTimeout = time.Minute

// Options say which server to use, and how.
type Options struct {
	URI, Username, Password string
	// Database is empty for the user's home database.
	Database string
	// RootCAs replaces the system's certificate authorities.
	RootCAs *x509.CertPool

	// Timeout bounds a wait for an answer, for a lock, or for an outage to end.
	// Work on a large board gets more, in proportion.
	Timeout  time.Duration
	Strategy Strategy
	// Quota is set for a server that may limit how much it stores.
	Quota *Quota
	Hooks Hooks
}

// Hooks report what the store is doing. Any may be nil, and any may be called
// from several goroutines.
type Hooks struct {
	// Sending is called before each statement.
	Sending func(statement cypher.Statement, params map[string]any)
	// Ticked is called after a batch of generations has been committed.
	Ticked func(Batch)
	// Progress reports long work in units of its own.
	Progress func(task string, done, total int64)
	// Notice carries a warning, or the reason for a wait.
	Notice func(message string)
}

// Batch describes the generations of one transaction.
type Batch struct {
	Board       string
	Statement   cypher.Statement
	Generations int64
	// Elapsed covers the tick statement and the commit, but not locking or reading.
	Elapsed time.Duration
}

// Store is the boards of one database. It implements [life.Catalog], and is
// safe for concurrent use.
type Store struct {
	driver  neo4j.DriverWithContext
	options Options
	// reached is set by the first answer. Before it, a closed port is a mistake
	// in the settings; after it, an outage to ride out.
	reached atomic.Bool
	// connecting is held by whoever tries to connect before then, as the driver
	// finishes its own set-up in its first connection, without a lock.
	connecting *semaphore.Weighted
}

// New prepares a store. It connects on first use.
func New(options Options) (*Store, error) {
	if options.Timeout <= 0 {
		options.Timeout = DefaultTimeout
	}
	auth := neo4j.NoAuth()
	if options.Password != "" {
		auth = neo4j.BasicAuth(options.Username, options.Password, "")
	}
	driver, err := neo4j.NewDriverWithContext(options.URI, auth, func(c *config.Config) {
		c.UserAgent = "gol-neo4j"
		c.TelemetryDisabled = true
		c.NotificationsMinSeverity = notifications.DisabledLevel
		c.FetchSize = neo4j.FetchAll
		c.SocketConnectTimeout = 4 * time.Second
		c.ConnectionAcquisitionTimeout = -1 // every call brings its own deadline
		c.ConnectionLivenessCheckTimeout = 30 * time.Second
		if options.RootCAs != nil {
			c.TlsConfig = &tls.Config{RootCAs: options.RootCAs, MinVersion: tls.VersionTLS12}
		}
	})
	if err != nil {
		return nil, life.Invalidf("the server's address cannot be used: %v; write it like bolt://localhost:7687", err)
	}
	return &Store{driver: driver, options: options, connecting: semaphore.NewWeighted(1)}, nil
}

// Close ends all connections.
func (s *Store) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = s.driver.Close(ctx) // nothing is pending, so there is nothing to lose
}

// Limit is the largest board that Create takes.
func (*Store) Limit() life.Limit { return life.Neo4jLimit() }

func (s *Store) notice(format string, args ...any) {
	if s.options.Hooks.Notice != nil {
		s.options.Hooks.Notice(fmt.Sprintf(format, args...))
	}
}

func (s *Store) progress(task string, done, total int) {
	if s.options.Hooks.Progress != nil {
		s.options.Hooks.Progress(task, int64(done), int64(total))
	}
}
