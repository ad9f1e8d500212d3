package localdb

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// composePort is left to docker-compose.yml, even while nothing listens there.
const composePort = 7687

func (s *Server) writeSettings(next state) error {
	port := next.Port
	settings := map[string]string{
		"server.bolt.enabled":        "true",
		"server.bolt.listen_address": loopback(port),
		// Without this, neo4j:// clients would be sent to port 7687.
		"server.bolt.advertised_address": loopback(port),
		"server.http.enabled":            "false",
		"server.https.enabled":           "false",
		"dbms.security.auth_enabled":     "true",
		"dbms.usage_report.enabled":      "false",
		"client.allow_telemetry":         "false",
		"server.memory.pagecache.size":   cmp.Or(next.Options.PageCache, "512m"),
		// Transaction logs would otherwise take gigabytes.
		"db.tx_log.preallocate":               "false",
		"db.tx_log.rotation.size":             "64m",
		"db.tx_log.rotation.retention_policy": "keep_none",
		"db.checkpoint.interval.time":         "1m",
	}
	if next.Options.Browser {
		settings["server.http.enabled"] = "true"
		settings["server.http.listen_address"] = loopback(next.HTTPPort)
		settings["server.http.advertised_address"] = loopback(next.HTTPPort)
	}
	maps.Copy(settings, s.Release.Settings)
	maps.Copy(settings, s.Settings)
	var file strings.Builder
	file.WriteString("# Written by gol-neo4j at every start.\n")
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		fmt.Fprintf(&file, "%s=%s\n", key, settings[key])
	}
	return writeFile(s.path("conf", "neo4j.conf"), file.String())
}

func loopback(port int) string { return fmt.Sprintf("127.0.0.1:%d", port) }

// freePort prefers the last port used, so that saved settings stay valid.
func freePort(preferred int) (int, error) {
	for {
		listener, err := net.Listen("tcp", loopback(preferred))
		if err != nil && preferred == 0 {
			return 0, fmt.Errorf("no free port on 127.0.0.1: %w", err)
		}
		preferred = 0
		if err != nil {
			continue
		}
		port := listener.Addr().(*net.TCPAddr).Port
		if err := listener.Close(); err != nil || port != composePort {
			return port, err
		}
	}
}

func (s *Server) readPassword() (string, error) {
	password, err := os.ReadFile(s.path("password"))
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf(
			"the private Neo4j's password is lost (%w); restore that file, or delete %s to start afresh without its boards",
			err,
			s.Dir,
		)
	}
	return strings.TrimSpace(string(password)), err
}

// ensurePassword sets a new server's password before its first start, so that
// it never accepts the default one.
func (s *Server) ensurePassword(ctx context.Context, java, classpath string) error {
	if _, err := s.readPassword(); err == nil {
		return nil
	} else if _, noData := os.Stat(s.path("data", "databases")); noData == nil {
		return err
	}
	password := s.Password
	if password == "" {
		password = rand.Text()
	}
	// Java reads these arguments from a file, which keeps them out of the process list.
	const arguments = "password.args"
	if err := writeFile(s.path(arguments), fmt.Sprintf("org.neo4j.cli.AdminTool dbms set-initial-password %q\n", password)); err != nil {
		return err
	}
	defer os.Remove(s.path(arguments))
	command := exec.CommandContext(ctx, java, "-XX:TieredStopAtLevel=1", "-cp", classpath, "@"+arguments)
	command.Dir = s.Dir
	command.Env = s.javaEnvironment()
	if output, err := command.CombinedOutput(); ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		return fmt.Errorf(
			"setting the private Neo4j's password: %w: %s",
			err,
			strings.ReplaceAll(lastLines(string(output), 3), password, "***"),
		)
	}
	return writeFile(s.path("password"), password+"\n")
}
