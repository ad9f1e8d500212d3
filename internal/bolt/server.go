package bolt

import (
	"context"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"gol-neo4j/cypher"
)

// Server describes the Neo4j behind a client.
type Server struct {
	Version, Edition string
	// Latency is the quickest of a few round trips.
	Latency time.Duration
}

// Describe logs in and asks the server what it is.
func (c *Client) Describe(ctx context.Context) (server Server, err error) {
	err = c.Retry(ctx, func() error {
		return c.transact(ctx, neo4j.AccessModeRead, func(t *Tx) error {
			for try := range 5 {
				started := time.Now()
				err := t.Stream(ctx, cypher.ServerDescribe, nil, func(row Row) {
					server.Version, _ = row[0].(string)
					server.Edition, _ = row[1].(string)
				})
				if err != nil {
					return err
				}
				if elapsed := time.Since(started); try == 0 || elapsed < server.Latency {
					server.Latency = elapsed
				}
			}
			return nil
		})
	})
	return server, err
}

// CheckWritable fails with [ErrReadOnly] if this user cannot write. It changes nothing.
func (c *Client) CheckWritable(ctx context.Context) error {
	return c.Write(ctx, func(t *Tx) error { return t.Exec(ctx, cypher.DatabaseProbe, nil) })
}

// Probe checks that the server at uri takes this login and has its database running.
func Probe(ctx context.Context, uri, username, password string) error {
	c, err := newClient(Options{URI: uri, Username: username, Password: password, Timeout: 10 * time.Second})
	if err != nil {
		return err
	}
	defer c.Close()
	return c.transact(ctx, neo4j.AccessModeRead, func(t *Tx) error { return t.Exec(ctx, cypher.ServerDescribe, nil) })
}
