// Package bolt talks to Neo4j: connections, transactions, retries and the kinds
// of failure. It alone imports the driver, and it knows nothing of Life. Start at [Client.Write].
//
// It uses explicit transactions and its own retries. The driver's would wait a
// minute for a port that refuses, and cannot tell whether a COMMIT that failed
// took effect.
package bolt

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/config"
	"golang.org/x/sync/semaphore"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/wait"
)

const (
	// DefaultTimeout is the [Options.Timeout] used when none is given.
	DefaultTimeout = time.Minute

	// closeTimeout bounds a rollback or a goodbye. Dropping the connection does as well.
	closeTimeout = 500 * time.Millisecond
)

// Options say which server to use, and how.
type Options struct {
	URI, Username, Password string
	// Database is empty for the user's home database.
	Database string
	// RootCAs replaces the system's certificate authorities.
	RootCAs *x509.CertPool
	// Timeout bounds a wait for an answer, for a lock, or for an outage to end.
	Timeout time.Duration

	// The hooks may be nil, and may be called from several goroutines.

	// Sending is called before each statement.
	Sending func(statement cypher.Statement, params Params)
	// Notice carries the reason for a wait.
	Notice func(message string)
	// Retrying is called before another attempt, and told whether the server was away.
	Retrying func(outage bool)
}

// Client is the connections to one database. It is safe for concurrent use.
type Client struct {
	driver  neo4j.DriverWithContext
	options Options
	// home is the name of the home database, once known. Given no name, the driver
	// asks only the URI's host for routes, and never forgets a former leader.
	home atomic.Pointer[string]

	// reached is set by the first answer. Before it, a closed port is a mistake
	// in the settings; after it, an outage to ride out.
	reached atomic.Bool
	// saidSlow is set once the user has been told that the server is slow to answer.
	saidSlow atomic.Bool
	// connecting is held by whoever tries to connect before then, as the driver
	// finishes its own set-up in its first connection, without a lock.
	connecting *semaphore.Weighted

	// A transaction is tagged with id and its number, so that another connection can find it.
	id           string
	transactions atomic.Int64
	watchdog     *watchdog // nil in the lookout's own client
}

// New prepares a client. It connects on first use.
func New(options Options) (*Client, error) {
	c, err := newClient(options)
	if err == nil {
		c.watchdog = &watchdog{client: c}
	}
	return c, err
}

func newClient(options Options) (*Client, error) {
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
		// No notification filter: users' statements need the server's warnings, and the
		// driver would refuse a server before 5.7 without saying that it is too old.
		c.FetchSize = neo4j.FetchAll
		c.SocketConnectTimeout = 4 * time.Second
		c.ConnectionAcquisitionTimeout = -1 // every call brings its own deadline
		c.ConnectionLivenessCheckTimeout = 30 * time.Second
		if options.RootCAs != nil {
			c.TlsConfig = &tls.Config{RootCAs: options.RootCAs, MinVersion: tls.VersionTLS12}
		}
	})
	if err != nil {
		return nil, fmt.Errorf("the server's address cannot be used: %w", err)
	}
	return &Client{driver: driver, options: options, connecting: semaphore.NewWeighted(1), id: rand.Text()}, nil
}

// Close ends all connections.
func (c *Client) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	_ = c.driver.Close(ctx) // nothing is pending, so there is nothing to lose
}

// Timeout is how long the client waits for an answer, a lock or the end of an outage.
func (c *Client) Timeout() time.Duration { return c.options.Timeout }

func (c *Client) routes() bool { return strings.HasPrefix(c.driver.Target().Scheme, "neo4j") }

func (c *Client) database() string {
	if home := c.home.Load(); home != nil {
		return *home
	}
	return c.options.Database
}

// Database is the name of the one in use, which the server is asked for if none was given.
func (c *Client) Database(ctx context.Context) (string, error) {
	_, err := c.Query(ctx, cypher.DatabaseCount, nil)
	return c.database(), err
}

// learnHome takes the name of the database that ran a statement. Administration
// commands run in the system database, whichever was asked for.
func (c *Client) learnHome(name string) {
	if c.database() == "" && name != "" && name != "system" {
		c.home.Store(&name)
	}
}

// ExplainWait says what a long wait is for, where only the caller knows that.
func (c *Client) ExplainWait(ctx context.Context, waitsFor string) {
	c.explain(ctx, wait.Delay{Reason: "waiting for " + waitsFor, WaitsFor: waitsFor})
}

func (c *Client) explain(ctx context.Context, delay wait.Delay) {
	wait.Explain(ctx, delay)
	if c.options.Notice != nil {
		c.options.Notice(delay.Reason)
	}
}
