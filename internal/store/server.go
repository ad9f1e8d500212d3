package store

import (
	"context"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"gol-neo4j/cypher"
)

// Server describes the Neo4j behind a store.
type Server struct {
	Version, Edition string
	// Latency is the quickest of a few round trips.
	Latency time.Duration
}

// Describe logs in and asks the server what it is.
func (s *Store) Describe(ctx context.Context) (server Server, err error) {
	err = s.retry(ctx, func() error {
		return s.transact(ctx, neo4j.AccessModeRead, func(t *transaction) error {
			for try := range 5 {
				started := time.Now()
				err := t.stream(ctx, cypher.ServerDescribe, nil, func(row []any) {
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

// Probe checks that the server at uri takes this login and has its database running.
func Probe(ctx context.Context, uri, username, password string) error {
	s, err := New(Options{URI: uri, Username: username, Password: password, Timeout: 10 * time.Second})
	if err != nil {
		return err
	}
	defer s.Close()
	return s.transact(ctx, neo4j.AccessModeRead, func(t *transaction) error {
		return t.exec(ctx, cypher.ServerDescribe, nil)
	})
}
