package cli_test

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/localdb"
)

// A failure that was retried would have said so, which is how these tests know that it was prompt.
const waited = "waiting up to"

func TestNothingListening(t *testing.T) {
	u := newUser(t)
	u.run("tick -n 30").exits(1).says("cannot connect", "docker compose up", "--start-db", "--engine memory").never(waited).prints("")
	for _, scheme := range []string{"bolt", "neo4j", "neo4j+s"} {
		uri := scheme + "://" + lifetest.ClosedAddress(t)
		u.run("list --uri "+uri).exits(1).says(uri+": cannot connect", "the command line").never(waited)
	}
	u.run("doctor").exits(1).shows("problem", "docker compose up")
}

func TestTheBrowsersPortIsRecognised(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	lifetest.Must(t, err)
	defer listener.Close()
	go func() {
		if conn, err := listener.Accept(); err == nil {
			_, _ = io.WriteString(conn, "HTTP/1.1 400 Bad Request\r\n\r\n")
			_, _ = io.Copy(io.Discard, conn)
		}
	}()
	newUser(t).run("list --uri bolt://"+listener.Addr().String()).exits(1).says("HTTP, not Bolt", "7687")
}

func TestWrongPasswordAndUnknownDatabase(t *testing.T) {
	u, server := onEmptyDatabase(t)
	for _, scheme := range []string{"bolt", "neo4j"} {
		u.env["NEO4J_URI"] = scheme + "://" + server.Address()
		u.env["NEO4J_DATABASE"] = "elsewhere"
		u.run("tick").exits(1).says("database does not exist", "elsewhere", "NEO4J_DATABASE in the environment").never(waited)
		delete(u.env, "NEO4J_DATABASE")

		file := u.write("aura.txt", "NEO4J_URI="+u.env["NEO4J_URI"]+"\nNEO4J_USERNAME=neo4j\nNEO4J_PASSWORD=hunter2 #secret\n")
		u.run("tick --env-file", file).exits(1).says("refused the user name or password", "single quotes").never("hunter2").never(waited)
		u.ok("list") // which also keeps the server from locking the user out
	}
}

func TestAServerThatIsStillStartingIsWaitedFor(t *testing.T) {
	u, server := onEmptyDatabase(t)
	// Docker's port forwarding accepts, and hangs up until the server listens.
	proxy := lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
		if r.Number <= 8 {
			return lifetest.CutBefore
		}
		return lifetest.Pass
	})
	u.env["NEO4J_URI"] = proxy.URI
	u.ok("tick -n 2 " + smallExample).prints(smallResult).says("not ready yet")
}

func TestASlowServerIsMentionedOnce(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	var slowed atomic.Int32
	u.env["NEO4J_URI"] = lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
		if r.IsCommit() && slowed.Add(1) <= 2 {
			time.Sleep(3500 * time.Millisecond)
		}
		return lifetest.Pass
	}).URI
	if built := u.ok("new -q"); strings.Count(built.stderr, waited) != 1 || slowed.Load() < 2 {
		t.Errorf("after %d commits: %v", slowed.Load(), built)
	}
}

func TestThirtyTicksTakeFewRoundTrips(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("new")
	for _, scheme := range []string{"bolt:", "neo4j:"} {
		proxy := lifetest.StartProxy(t, server, 50*time.Millisecond, func(lifetest.Request) lifetest.Fault { return lifetest.Pass })
		u.env["NEO4J_URI"] = strings.Replace(proxy.URI, "bolt:", scheme, 1)
		u.ok("tick -n 30")
		// Fewer than 7 would mean that routing had led around the proxy.
		if trips := proxy.RoundTrips(); trips > 20 || trips < 7 {
			t.Errorf("%s took %d round trips", scheme, trips)
		}
		t.Logf("%s %d round trips", scheme, proxy.RoundTrips())
	}
}

func TestAnEncryptedServerWithAnotherUser(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	u := newUser(t)
	var authority string
	server := lifetest.StartServer(t, func(s *localdb.Server) {
		authority = issueCertificate(t, filepath.Join(s.Dir, "tls"))
		s.Settings = map[string]string{
			"server.bolt.tls_level": "REQUIRED", "dbms.ssl.policy.bolt.enabled": "true",
			"dbms.ssl.policy.bolt.base_directory": "tls", "dbms.ssl.policy.bolt.client_auth": "NONE",
			"initial.dbms.default_database": "a1b2c3d4",
		}
	})
	address := server.Address()
	server.URI = "bolt+ssc://" + address
	const password = `pa$WORD#1 x`
	server.Query(t, "CREATE USER `12345678` SET PASSWORD $p CHANGE NOT REQUIRED", "p", password)
	credentials := func(scheme string) string {
		return u.write("Neo4j-12345678-Created-2026-12-25.txt", fmt.Sprintf(
			"\uFEFF# Wait 60 seconds\r\nNEO4J_URI=%s://%s\r\nNEO4J_USERNAME=12345678\r\nNEO4J_PASSWORD=%s\r\nAURA_INSTANCENAME=My instance\r\n",
			scheme,
			address,
			password,
		))
	}

	for _, scheme := range []string{"neo4j", "bolt"} {
		tick := "tick -n 2 --replace " + smallExample
		u.ok(tick, "--env-file", credentials(scheme+"+s"), "--ca-cert", authority).prints(smallResult)
		u.ok(tick, "--env-file", credentials(scheme+"+ssc")).prints(smallResult)
		u.run(tick, "--env-file", credentials(scheme+"+s")).exits(1).says("not trusted", "--ca-cert").never(waited)
		u.run(tick, "--env-file", credentials(scheme)).exits(1).says("only encrypted", scheme+"+s://").never(waited)
	}
	u.ok("doctor --env-file", credentials("neo4j+s"), "--ca-cert", authority).shows("TLS, certificate checked", "12345678").never(password)

	plain := shared.Get(t)
	userOf(t, plain).run("list --uri bolt+s://" + plain.Address()).exits(1).says("does not offer encryption").never(waited)
}

// issueCertificate gives a server a certificate for 127.0.0.1 that is its own authority.
func issueCertificate(t *testing.T, dir string) (authority string) {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	lifetest.Must(t, err)
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "test"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, IsCA: true, BasicConstraintsValid: true,
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour),
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	lifetest.Must(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	lifetest.Must(t, errors.Join(err, os.MkdirAll(dir, 0o700)))
	for name, block := range map[string]*pem.Block{"public.crt": {Type: "CERTIFICATE", Bytes: certificate}, "private.key": {Type: "PRIVATE KEY", Bytes: private}} {
		lifetest.Must(t, os.WriteFile(filepath.Join(dir, name), pem.EncodeToMemory(block), 0o600))
	}
	return filepath.Join(dir, "public.crt")
}

func canBeLookedAtWhenReadOnly(t *testing.T, server *lifetest.Server) {
	u := userOf(t, server)
	for _, scheme := range []string{"bolt", "neo4j"} {
		u.env["NEO4J_URI"] = scheme + "://" + server.Address()
		u.ok("show").prints(smallResult).says("read unlocked")
		u.ok("export").shows("Gen=2").says("read unlocked")
		u.ok("list").shows("default")
		u.run("tick").exits(1).says("cannot be written to", "show, list and export")
		u.run("doctor").exits(1).shows("write access", "whole: 5x5")
	}
}

func TestAServerThatIsTooOldIsToldSo(t *testing.T) {
	u, server := onEmptyDatabase(t)
	proxy := lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
		if r.Has("CALL (") {
			return r.Refuse("Neo.ClientError.Statement.SyntaxError")
		}
		return r.OfferBolt(5, 0) // that of Neo4j 5.0 to 5.4
	})
	u.env["NEO4J_URI"] = proxy.URI
	u.run("tick").exits(1).says("5.26 or later")
}

func TestEachRefusalGetsItsOwnMessage(t *testing.T) {
	lifetest.NeedSoak(t)
	u, server := onEmptyDatabase(t)
	u.ok("new " + smallExample)
	for code, want := range map[string]string{
		"Transaction.DeadlockDetected":               "other clients",
		"Transaction.LeaderSwitch":                   "changing its leader",
		"Transaction.LeaseExpired":                   "changing its leader",
		"Request.NoThreadsAvailable":                 "no room for another transaction",
		"Transaction.MaximumTransactionLimitReached": "no room for another transaction",
		"Security.AuthProviderTimeout":               "logins does not answer",
		"General.StackOverFlowError":                 "overflowed the server's stack",
		"General.YetToBeInvented":                    "temporary fault",
	} {
		t.Run(code, func(t *testing.T) {
			var refusals atomic.Int32
			proxy := lifetest.StartProxy(t, server, 0, func(r lifetest.Request) lifetest.Fault {
				if !r.Has("board.lock") {
					return lifetest.Pass
				}
				refusals.Add(1)
				return r.Refuse("Neo.TransientError." + code)
			})
			u := userOf(t, server)
			u.env["NEO4J_URI"] = proxy.URI
			ended := u.run("tick --timeout 500ms").exits(1).says(want)
			if want != "other clients" {
				ended.never("other clients")
			}
			if retried := refusals.Load() > 1; retried == strings.Contains(code, "Stack") {
				t.Errorf("it tried %d times", refusals.Load())
			}
		})
	}
}

func TestADeadPrivateServerIsNamed(t *testing.T) {
	u := newUser(t)
	dir := filepath.Join(u.env["GOL_NEO4J_HOME"], "server")
	lifetest.Must(t, os.MkdirAll(dir, 0o700))
	lifetest.Must(t, os.WriteFile(filepath.Join(dir, "state.json"), []byte(`{"pid": 1}`), 0o600))
	u.run("list").exits(1).says("has died", "db start").never("docker compose up")

	// The Compose address answers, and the password is the only thing that differs.
	server := shared.Get(t)
	u.composeURI, u.env["GOL_NEO4J_LOCAL_PASSWORD"] = server.URI, server.Password
	u.ok("list").says("has died", "db start", server.URI)
	u.ok("db stop")
	u.ok("list").never("has died")
}
