package config

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/text/lazy"
)

const (
	boltPort = "7687"
	auraForm = "neo4j+s://ID.databases.neo4j.io"
)

func schemes() []string {
	return []string{"bolt", "bolt+s", "bolt+ssc", "neo4j", "neo4j+s", "neo4j+ssc"}
}

// checkURI returns the URI in its plain form. A faulty one may hold a password
// anywhere, so messages repeat nothing of it but a host that was understood, or a variable's name.
func checkURI(uri Setting) (string, error) {
	fail := func(format string, args ...any) (string, error) {
		return "", fmt.Errorf("the URI from %s %s", uri.Source, fmt.Sprintf(format, args...))
	}
	text := strings.TrimSpace(uri.Value)
	u, err := url.Parse(text)
	switch {
	case variable().MatchString(text) && !strings.Contains(text, "@"):
		return fail("holds %.60s, which was not filled in; in a settings file, set it in an earlier line or the environment, "+
			"and put no single quotes round the address", variable().FindString(text))
	case err == nil && u.User == nil && (u.Scheme == "http" || u.Scheme == "https"):
		return fail("is a web page's address; the database's own looks like %s", suggestForPage(u, strings.Contains(text, "@")))
	case strings.Contains(text, "@"):
		return fail("holds credentials; remove them, and set %s and %s instead", KeyUsername, KeyPassword)
	case !strings.Contains(text, "://"):
		return fail("has no scheme; write it like %s or %s", ComposeURI, auraForm)
	case err != nil || u.Hostname() == "" || !validPort(u.Port()):
		return fail("is malformed; write it like %s or %s", ComposeURI, auraForm)
	case !slices.Contains(schemes(), u.Scheme):
		return fail("has an unknown scheme; use one of %s", strings.Join(schemes(), ", "))
	case strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.Fragment != "":
		return fail("has something after its host and port; remove that, and name a database with %s", KeyDatabase)
	case isAuraHost(u.Hostname()) && !strings.Contains(u.Scheme, "+s"):
		return fail("is not encrypted, which Aura requires; write neo4j+s://%s", u.Host)
	}
	return u.Scheme + "://" + u.Host, nil
}

func validPort(port string) bool {
	number, err := strconv.Atoi(port)
	return port == "" || err == nil && number >= 1 && number <= 65535
}

var auraHost = lazy.Regexp(`(?i)\b[0-9a-f]{8}\.databases\.neo4j\.io`)

func suggestForPage(page *url.URL, mayHoldSecret bool) string {
	query, _ := url.QueryUnescape(page.RawQuery) // a bad escape just finds no host
	host := strings.ToLower(page.Hostname())
	instance := auraHost().FindString(host + " " + query)
	switch {
	case instance != "":
		return "neo4j+s://" + instance
	case strings.HasSuffix(host, "neo4j.io") || strings.HasSuffix(host, "neo4j.com"):
		return auraForm + ", and is in the credentials file that Aura gave you"
	case mayHoldSecret || host == "":
		return ComposeURI
	}
	return "bolt://" + net.JoinHostPort(host, boltPort)
}

func isAuraHost(host string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(host), "."), ".neo4j.io")
}

// IsAura reports whether the server is one of Neo4j's own.
func (c *Connection) IsAura() bool {
	u, err := url.Parse(c.URI.Value)
	return err == nil && isAuraHost(u.Hostname())
}

// Encryption says what the URI's scheme asks for.
func (c *Connection) Encryption() string {
	scheme, _, _ := strings.Cut(c.URI.Value, "://")
	switch {
	case strings.HasSuffix(scheme, "+ssc"):
		return "TLS, certificate not checked"
	case strings.HasSuffix(scheme, "+s"):
		return "TLS, certificate checked"
	}
	return "none"
}

// sameServer reports whether credentials meant for one URI may go to the other.
// Routing makes no difference to that, but encryption does.
func sameServer(a, b string) bool {
	identity := func(uri string) string {
		u, err := url.Parse(strings.TrimSpace(uri))
		if err != nil || u.Host == "" {
			return uri
		}
		_, encryption, _ := strings.Cut(u.Scheme, "+")
		host := strings.ToLower(u.Hostname())
		if host == "127.0.0.1" {
			host = "localhost"
		}
		return encryption + " " + net.JoinHostPort(host, cmp.Or(u.Port(), boltPort))
	}
	return identity(a) == identity(b)
}
