// Package neo4j is the Neo4j engine: it builds, ticks, reads, mends and deletes boards by
// running the statements of package cypher. Start at engine.go, which has the transaction
// of a tick. Below it, layout says how a board is stored, tick which statement computes
// it, and bolt talks to the driver.
package neo4j

import (
	"cmp"
	"context"
	"crypto/x509"
	"fmt"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
)

// Options say which server to use, and how. The first six are those of [bolt.Options].
type Options struct {
	URI, Username, Password, Database string
	RootCAs                           *x509.CertPool
	// Timeout grows for work on a large board, in proportion.
	Timeout time.Duration

	// Strategy is auto if it is nil.
	Strategy tick.Choice
	// Reference looks ahead to where an endless board will need cells, and replays the past. No
	// generation that it computes is stored.
	Reference life.Reference
	// MostCells lowers the limit of a board, if it is not 0.
	MostCells int64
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
	// Retrying is called before a transaction is tried again, and told whether the server was away.
	Retrying func(outage bool)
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
	// Locking is how long it took to get the board's lock.
	Locking time.Duration
}

// Store is the boards of one database. It implements [life.Catalog], and is
// safe for concurrent use.
type Store struct {
	// Client is the connection, for what has nothing to do with boards.
	Client  *bolt.Client
	options Options
}

// New prepares a store. It connects on first use.
func New(options Options) (*Store, error) {
	client, err := bolt.New(bolt.Options{
		URI: options.URI, Username: options.Username, Password: options.Password, Database: options.Database,
		RootCAs: options.RootCAs, Timeout: options.Timeout, Sending: options.Hooks.Sending, Notice: options.Hooks.Notice,
		Retrying: options.Hooks.Retrying,
	})
	if err != nil {
		return nil, life.Invalidf("%v; write it like bolt://localhost:7687", err)
	}
	if options.Strategy == nil {
		options.Strategy = tick.Auto
	}
	return &Store{Client: client, options: options}, nil
}

// Close ends all connections.
func (s *Store) Close() { s.Client.Close() }

// Limit is the largest board that Create takes.
func (s *Store) Limit() life.Limit {
	limit := layout.Limit()
	limit.Cells = cmp.Or(s.options.MostCells, limit.Cells)
	return limit
}

type params = bolt.Params

// transaction adds to a [bolt.Tx] what can be done to boards in it.
type transaction struct{ *bolt.Tx }

func (s *Store) write(ctx context.Context, fn func(transaction) error) error {
	return s.Client.Write(ctx, func(tx *bolt.Tx) error { return fn(transaction{tx}) })
}

func (s *Store) read(ctx context.Context, fn func(transaction) error) error {
	return s.Client.Read(ctx, func(tx *bolt.Tx) error { return fn(transaction{tx}) })
}

func (s *Store) notice(format string, args ...any) {
	if s.options.Hooks.Notice != nil {
		s.options.Hooks.Notice(fmt.Sprintf(format, args...))
	}
}
