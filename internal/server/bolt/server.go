package bolt

import (
	"context"
	"fmt"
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

// Memory gives the sizes of the server's heap and page cache. Either is "unknown" if
// the server will not say, as Aura does not.
func (c *Client) Memory(ctx context.Context) (heap, pageCache string) {
	heap, pageCache = "unknown", "unknown"
	if rows, err := c.Query(ctx, cypher.ServerHeap, nil); err == nil && len(rows) > 0 {
		if bytes, ok := rows[0][0].(int64); ok {
			heap = fmt.Sprintf("%.2fMiB", float64(bytes)/(1<<20))
		}
	}
	if rows, err := c.Query(ctx, cypher.ServerPageCache, nil); err == nil && len(rows) > 0 {
		if size, ok := rows[0][0].(string); ok {
			pageCache = size
		}
	}
	return heap, pageCache
}

// Compiling is how long the server's Java has spent compiling its code, or 0 if it will not say.
func (c *Client) Compiling(ctx context.Context) time.Duration {
	rows, err := c.Query(ctx, cypher.ServerCompiling, nil)
	if err != nil || len(rows) == 0 {
		return 0
	}
	milliseconds, _ := rows[0][0].(int64)
	return time.Duration(milliseconds) * time.Millisecond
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
