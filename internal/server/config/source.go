package config

import (
	"cmp"
	"fmt"
	"net"
	"slices"
	"strings"

	"gol-neo4j/internal/text/lazy"
)

// How tutorials, frameworks and Neo4j's own tools spell the settings.
var (
	uriSpellings = []string{
		"NEO4J_URL", "NEO4J_BOLT_URI", "NEO4J_BOLT_URL", "NEO4J_ADDRESS",
		"NEO4J_CONNECTION_URI", "NEO4J_CONNECTION_URL", "NEO4J_CONNECTION_STRING",
	}
	hostSpellings   = []string{"NEO4J_HOST", "NEO4J_HOSTNAME"}
	portSpellings   = []string{"NEO4J_BOLT_PORT", "NEO4J_PORT"}
	schemeSpellings = []string{"NEO4J_SCHEME", "NEO4J_PROTOCOL"}
	loginSpellings  = map[string][]string{
		KeyUsername: {"NEO4J_USER"}, KeyPassword: {"NEO4J_PASS", "NEO4J_PWD"}, KeyDatabase: {"NEO4J_DB"},
	}
)

// keyAuth is the Docker image's user/password.
const keyAuth = "NEO4J_AUTH"

func isOurs(key string) bool {
	return slices.Contains([]string{KeyURI, KeyUsername, KeyPassword, KeyDatabase, KeyCACert, KeyLocalPassword}, key)
}

func isAddress(key string) bool {
	return key == KeyURI || slices.Contains(slices.Concat(uriSpellings, hostSpellings, portSpellings, schemeSpellings), key)
}

func isKnown(key string) bool {
	return isOurs(key) || isAddress(key) || key == keyAuth ||
		slices.Contains(slices.Concat(loginSpellings[KeyUsername], loginSpellings[KeyPassword], loginSpellings[KeyDatabase]), key)
}

// source is one place's settings, by key.
type source struct {
	name     string
	settings map[string]Setting
	suspects []suspect
}

// A suspect seems to name a server, in a way that is too unusual to act on.
type suspect struct{ place, uri string }

func newSource(name string) source { return source{name: name, settings: map[string]Setting{}} }

func (s *source) set(key, value, caveat string) {
	delete(s.settings, key)
	if value != "" {
		s.settings[key] = Setting{Value: value, Source: s.name, Caveat: caveat}
	}
}

func (s source) namesURI() bool { return s.settings[KeyURI].Value != "" }

func (s source) first(keys []string) (first Setting) {
	for _, key := range keys {
		first = cmp.Or(first, s.settings[key])
	}
	return first
}

func readEnvironment(environ []string) source {
	found := newSource(FromEnvironment)
	// In this order capitals come last, and so win.
	for _, entry := range slices.Backward(slices.Sorted(slices.Values(environ))) {
		key, value, _ := strings.Cut(entry, "=")
		if isKnown(strings.ToUpper(key)) {
			// A shell keeps the CR of a Windows file that it was told to read.
			found.set(strings.ToUpper(key), strings.TrimRight(value, "\r\n"), "")
		} else if !strings.ContainsAny(strings.TrimSpace(value), " \n") { // or it is a command or a message
			found.suspect(key+" in "+FromEnvironment, entry)
		}
	}
	return found
}

var (
	boltAddress = lazy.Regexp(`(?i)\b(bolt|neo4j)(\+\w+)?://[^\s"',;]*`)
	// The Docker image's own settings are in lower case, and say where it listens.
	serverKey = lazy.Regexp(
		`\b(\w*(NEO4J|neo4j\.)[A-Z0-9_]*(?i:URI|URL|HOST|SERVER|ENDPOINT)|AURA_INSTANCEID)["']?\s*[=:]\s*["']?[^\s"']`,
	)
)

func (s *source) suspect(place, line string) {
	line = comment().ReplaceAllString(line, "")
	if uri := boltAddress().FindString(line); uri != "" || auraHost().MatchString(line) || serverKey().MatchString(line) {
		s.suspects = append(s.suspects, suspect{place, uri})
	}
}

// refuseSuspects keeps a command from running on another server than the user may have meant.
func (s source) refuseSuspects(chosen Setting) error {
	isChosen := func(suspected suspect) bool { return sameServer(suspected.uri, chosen.Value) }
	if len(s.suspects) == 0 || slices.ContainsFunc(s.suspects, isChosen) {
		return nil
	}
	return fmt.Errorf("%s seems to name a server, but not in a way that can be used, and that of %s may be the wrong one; "+
		"set %s=ADDRESS there, or choose with --uri or --start-db", s.suspects[0].place, chosen.Source, KeyURI)
}

// respell fills our keys from the other spellings. A login is taken only if it is
// meant for this program, or stands beside a server.
func (s *source) respell(meantForUs bool) error {
	if !s.namesURI() {
		if err := s.respellURI(); err != nil {
			return err
		}
	}
	if !s.namesURI() && !meantForUs {
		return nil
	}
	user, password, _ := strings.Cut(s.settings[keyAuth].Value, "/")
	fromAuth := map[string]string{KeyUsername: user, KeyPassword: password}
	for key, spellings := range loginSpellings {
		setting := cmp.Or(s.settings[key], s.first(spellings))
		if password != "" && key != KeyDatabase {
			setting.Value = cmp.Or(setting.Value, fromAuth[key])
		}
		s.set(key, setting.Value, setting.Caveat)
	}
	return nil
}

func (s *source) respellURI() error {
	var taken string
	for _, key := range uriSpellings {
		uri := s.settings[key]
		switch {
		case uri.Value == "":
		// Beside a Bolt address, an HTTP one is the same server's page.
		case taken == "" || strings.HasPrefix(s.settings[KeyURI].Value, "http"):
			taken = key
			s.set(KeyURI, uri.Value, cmp.Or(uri.Caveat, "it is spelt "+key+" there"))
		case !strings.HasPrefix(uri.Value, "http") && !sameServer(uri.Value, s.settings[KeyURI].Value):
			return fmt.Errorf("%s and %s in %s name different servers; set %s to the one that is meant", taken, key, s.name, KeyURI)
		}
	}
	host, port := s.first(hostSpellings), s.first(portSpellings)
	if taken != "" || host.Value+port.Value == "" {
		return nil
	}
	scheme, address, hasScheme := strings.Cut(host.Value, "://")
	if !hasScheme {
		scheme = "bolt"
		address = cmp.Or(host.Value, "localhost")
		if isAuraHost(address) {
			scheme = "neo4j+s"
		}
		scheme = strings.TrimSuffix(cmp.Or(s.first(schemeSpellings).Value, scheme), "://")
	}
	if _, _, err := net.SplitHostPort(address); err != nil && port.Value != "" {
		address = net.JoinHostPort(strings.Trim(address, "[]"), port.Value)
	}
	s.set(KeyURI, scheme+"://"+address, cmp.Or(host.Caveat, port.Caveat, "it is put together from a host and a port there"))
	return nil
}
