package cli

import (
	"strings"
	"testing"

	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/server/config"
)

func TestOnlyAnAuraHostIsSaidToPause(t *testing.T) {
	for uri, want := range map[string]bool{"neo4j+s://1a2b3c4d.databases.neo4j.io": true, "neo4j+s://neo4j.io.example": false} {
		hints := serverHints(&config.Connection{URI: config.Setting{Value: uri}}, bolt.ErrUnknownHost)
		if strings.Contains(strings.Join(hints, ""), "resume it") != want {
			t.Errorf("%s: got %q", uri, hints)
		}
	}
}
