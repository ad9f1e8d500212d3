package bolt

import (
	"context"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"gol-neo4j/cypher"
)

// routeCounter cuts short the ten seconds for which the driver polls a routing
// table that has no writer. No setting does that, but the driver asks for
// bookmarks before each poll. It keeps none, as locks order this program's work.
type routeCounter struct{ asked int }

// mostRouteRequests leaves room for the four that a healthy BEGIN can make.
const mostRouteRequests = 5

func (r *routeCounter) GetBookmarks(context.Context) (neo4j.Bookmarks, error) {
	r.asked++
	if r.asked > mostRouteRequests {
		return nil, ErrNoLeader
	}
	return nil, nil
}

func (*routeCounter) UpdateBookmarks(context.Context, neo4j.Bookmarks, neo4j.Bookmarks) error {
	return nil
}

// isReadOnly tells a database that takes no writes from one between two leaders,
// which look the same to a writer. It also learns the home database's name.
func (c *Client) isReadOnly(ctx context.Context) (readOnly bool) {
	// With no answer it may be an election, which is worth waiting for.
	_ = c.transact(ctx, neo4j.AccessModeRead, func(t *Tx) error {
		rows, err := t.Run(ctx, cypher.DatabaseAccess, Params{"database": c.database()})
		if len(rows) > 0 {
			name, _ := rows[0][0].(string)
			c.learnHome(name)
			readOnly = rows[0][1] == true
		}
		return err
	})
	return readOnly
}

// latestWrite returns a bookmark for all that the leader has acknowledged, which makes a
// follower catch up before it reads. With no leader there is no later write to wait for.
func (c *Client) latestWrite(ctx context.Context) (bookmarks neo4j.Bookmarks, err error) {
	if !c.routes() {
		return nil, nil
	}
	err = c.transact(ctx, neo4j.AccessModeWrite, func(t *Tx) error {
		err := t.await(ctx, &request{waitsFor: "the server to answer", late: ErrTimeout, instant: true}, t.tx.Commit)
		bookmarks = t.session.LastBookmarks()
		return err
	})
	if isAny(err, ErrReadOnly, ErrNoLeader, ErrMemberUnreachable) {
		return nil, nil
	}
	return bookmarks, err
}
