// Package config works out which server to use, and with which credentials, from
// flags, the environment and settings files. No error from it quotes a secret. Start at [Resolve].
package config

import (
	"bytes"
	"cmp"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gol-neo4j/internal/text/textfile"
)

// The settings' names. The first four are those of Aura's credentials file.
const (
	KeyURI           = "NEO4J_URI"
	KeyUsername      = "NEO4J_USERNAME"
	KeyPassword      = "NEO4J_PASSWORD"
	KeyDatabase      = "NEO4J_DATABASE"
	KeyCACert        = "GOL_NEO4J_CA_CERT"
	KeyLocalPassword = "GOL_NEO4J_LOCAL_PASSWORD"
)

// What docker-compose.yml sets up.
const (
	ComposeURI      = "bolt://localhost:7687"
	ComposeUsername = "neo4j"
	ComposePassword = "game-of-life"
)

// Sources other than files.
const (
	FromFlag        = "the command line"
	FromEnvironment = "the environment"
	FromPrivate     = "the private server"
	FromCompose     = "the Compose defaults"
)

// Setting is a value and where it came from. Both are empty if it is not set.
type Setting struct {
	Value, Source string
	// Caveat says how reading the file may have changed what the user meant.
	Caveat string
}

// Connection is all that it takes to reach a database.
type Connection struct {
	URI, Username, Password, Database, CACert Setting
	RootCAs                                   *x509.CertPool
}

// Inputs are the places where settings may be found.
type Inputs struct {
	URI, EnvFile, CACert string // flags
	// Environ is the environment, as KEY=value.
	Environ []string
	// Dir is where .env is looked for.
	Dir string
	// Private returns the private server's connection, or nil if it is not running.
	Private func() (*Connection, error)
	// DefaultURI replaces ComposeURI.
	DefaultURI string
}

// Private is the connection to the private server.
func Private(uri, username, password string) *Connection {
	from := func(value string) Setting { return Setting{Value: value, Source: FromPrivate} }
	return &Connection{URI: from(uri), Username: from(username), Password: from(password)}
}

// Resolve takes the URI from the first source that names one, and sends it only
// the credentials that were meant for it.
func Resolve(in Inputs) (*Connection, error) {
	in.DefaultURI = cmp.Or(in.DefaultURI, ComposeURI)
	sources, flags, err := in.readSources()
	if err != nil {
		return nil, err
	}
	c, err := in.chooseServer(sources, flags)
	if err != nil || c.URI.Source == FromPrivate {
		return c, err
	}
	if sameServer(c.URI.Value, in.DefaultURI) {
		local := firstOf(sources, KeyLocalPassword)
		if local.Caveat == caveatDollar && c.Password.Value == "" {
			return nil, fmt.Errorf(
				"%s in %s holds a $, which Compose would expand; put the value in single quotes",
				KeyLocalPassword,
				local.Source,
			)
		}
		c.Password = cmp.Or(c.Password, local, Setting{Value: ComposePassword, Source: FromCompose})
		c.Username = cmp.Or(c.Username, Setting{Value: ComposeUsername, Source: FromCompose})
	}
	if c.Password.Value != "" && c.Username.Value == "" {
		return nil, fmt.Errorf("%s gives a password but no user; set %s beside it (often neo4j, but on Aura it may be the instance's id)",
			c.Password.Source, KeyUsername)
	}
	if in.CACert != "" {
		c.CACert = Setting{Value: in.CACert, Source: FromFlag}
	}
	return c, c.loadCertificates()
}

func (in Inputs) chooseServer(sources []source, flags int) (c *Connection, err error) {
	doubters := sources
	if owner := slices.IndexFunc(sources, source.namesURI); owner >= 0 {
		c = &Connection{URI: sources[owner].settings[KeyURI]}
		doubters = sources[:min(owner, flags)]
		if c.URI.Value, err = checkURI(c.URI); err != nil {
			return nil, err
		}
		c.fillFrom(sources[owner])
		if owner < flags {
			c.borrow(sources)
		}
	} else if c, err = in.Private(); err != nil {
		return nil, err
	} else if c == nil {
		c = &Connection{URI: Setting{Value: in.DefaultURI, Source: FromCompose}}
		c.borrow(sources)
	}
	for _, s := range doubters {
		if err := s.refuseSuspects(c.URI); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// readSources lists the sources in order of precedence, of which the first few come from flags.
func (in Inputs) readSources() (sources []source, flags int, err error) {
	add := func(s source, meantForUs bool) {
		// Two spellings that disagree do not matter once an earlier source has chosen.
		failure := s.respell(meantForUs)
		if !slices.ContainsFunc(sources, source.namesURI) {
			err = cmp.Or(err, failure)
		}
		sources = append(sources, s)
	}
	if in.URI != "" {
		flag := newSource(FromFlag)
		flag.set(KeyURI, in.URI, "")
		add(flag, true)
	}
	if in.EnvFile != "" {
		file, err := readFile(in.EnvFile, in.EnvFile, in.Environ)
		if err != nil {
			return nil, 0, err
		}
		if len(file.settings)+len(file.suspects) == 0 {
			return nil, 0, fmt.Errorf("%s sets neither %s nor %s; it should have lines like %[2]s=neo4j+s://ID.databases.neo4j.io",
				in.EnvFile, KeyURI, KeyPassword)
		}
		add(file, true)
	}
	flags = len(sources)
	add(readEnvironment(in.Environ), false)

	// ./.env is read only if it can matter, since it may belong to another program.
	owner := slices.IndexFunc(sources, source.namesURI)
	if owner >= 0 && sources[owner].settings[KeyPassword].Value != "" && sources[owner].settings[KeyUsername].Value != "" {
		return sources, flags, err
	}
	path := filepath.Join(in.Dir, ".env")
	if info, missing := os.Stat(path); errors.Is(missing, os.ErrNotExist) || missing == nil && info.IsDir() {
		return sources, flags, err
	}
	dotenv, unreadable := readFile(path, "./.env", in.Environ)
	if unreadable != nil {
		return nil, 0, unreadable
	}
	add(dotenv, false)
	return sources, flags, err
}

// borrow completes the credentials from sources that name no other server.
func (c *Connection) borrow(sources []source) {
	if c.Password.Value != "" && c.Username.Value != "" {
		return
	}
	for _, s := range sources {
		if uri := s.settings[KeyURI].Value; uri == "" || sameServer(uri, c.URI.Value) {
			c.fillFrom(s)
			if c.Password.Value != "" && c.Username.Value != "" {
				return
			}
		}
	}
}

func (c *Connection) fillFrom(s source) {
	c.Username = cmp.Or(c.Username, s.settings[KeyUsername])
	c.Password = cmp.Or(c.Password, s.settings[KeyPassword])
	c.Database = cmp.Or(c.Database, s.settings[KeyDatabase])
	c.CACert = cmp.Or(c.CACert, s.settings[KeyCACert])
}

func firstOf(sources []source, key string) (first Setting) {
	for _, s := range sources {
		first = cmp.Or(first, s.settings[key])
	}
	return first
}

func (c *Connection) loadCertificates() error {
	if c.CACert.Value == "" {
		return nil
	}
	if !strings.Contains(c.URI.Value, "+s://") {
		return fmt.Errorf(
			"a certificate authority is given by %s, but %s checks no certificate; use neo4j+s:// or bolt+s://",
			c.CACert.Source,
			c.URI.Value,
		)
	}
	pem, err := os.ReadFile(c.CACert.Value)
	if err != nil {
		return fmt.Errorf("cannot read the certificate authority: %w; check the path", err)
	}
	c.RootCAs = x509.NewCertPool()
	if der, err := x509.ParseCertificate(pem); err == nil {
		c.RootCAs.AddCert(der) // as Windows exports it
	} else if text, err := textfile.Read(bytes.NewReader(pem), maxFileSize); err != nil || !c.RootCAs.AppendCertsFromPEM([]byte(text)) {
		return fmt.Errorf("%s holds no certificate; give the authority's certificate in PEM or DER form", c.CACert.Value)
	}
	return nil
}
