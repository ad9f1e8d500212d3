package bolt

import (
	"errors"
	"testing"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// No test can reach Aura, so these are its failures as its users report them.
func TestAurasFailuresAreRecognised(t *testing.T) {
	for failure, want := range map[error]error{
		&neo4j.Neo4jError{
			Code: "Neo.ClientError.Transaction.TransactionHookFailed",
			Msg:  "You have exceeded the logical size limit of 400000 relationships in your database",
		}: ErrQuota,
		&neo4j.ConnectivityError{Inner: errors.New(
			"Unable to retrieve routing table from 1a2b3c4d.databases.neo4j.io:7687: dial tcp: lookup 1a2b3c4d.databases.neo4j.io: no such host",
		)}: ErrUnknownHost,
	} {
		if got := classify(failure, true); !errors.Is(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
