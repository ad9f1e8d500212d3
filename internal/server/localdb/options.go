package localdb

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"gol-neo4j/internal/text/lazy"
)

// Options are the user's choices. They are kept from one start to the next.
type Options struct {
	// Browser serves Neo4j Browser, on loopback.
	Browser bool `json:"browser"`
	// Heap and PageCache are sizes such as 2g, or empty for the defaults.
	Heap      string `json:"heap"`
	PageCache string `json:"pageCache"`
}

// SavedOptions are those of the last start that succeeded.
func (s *Server) SavedOptions() Options { return s.readState().Options }

func (s *Server) options() Options {
	if s.Options != nil {
		return *s.Options
	}
	return s.SavedOptions()
}

var sizeSyntax = lazy.Regexp(`^(\d{1,6}) ?([mg])(i?b)?$`)

// ParseMemory reads a size such as 512m or 2GB, which must be at least so many MiB.
// "default" gives an empty one.
func ParseMemory(text string, least int) (string, error) {
	match := sizeSyntax().FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if text == "default" {
		return "", nil
	}
	if match == nil {
		return "", fmt.Errorf("%q is no amount of memory; write it like 512m or 2g, or as default", text)
	}
	mebibytes, _ := strconv.Atoi(match[1]) // it is digits
	if match[2] == "g" {
		mebibytes *= 1024
	}
	if mebibytes < least {
		return "", fmt.Errorf("%s is too little for Neo4j; give %dm or more", text, least)
	}
	return match[1] + match[2], nil
}

// browserLink opens Neo4j Browser with the connection filled in.
func browserLink(httpPort, boltPort int) string {
	return fmt.Sprintf("http://%s/browser/?connectURL=%s", loopback(httpPort), url.QueryEscape("bolt://"+Username+"@"+loopback(boltPort)))
}
