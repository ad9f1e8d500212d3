package cli_test

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/server/config"
	"gol-neo4j/internal/server/localdb"
)

type composeService struct {
	Image       string
	Ports       []string
	Environment map[string]string
	EnvFile     any `yaml:"env_file"`
	Healthcheck struct{ Test []string }
	Grace       time.Duration `yaml:"stop_grace_period"`
}

// These share a server, since starting one is most of what they cost.
func TestAServerAsComposeSetsItUp(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	server := startAsCompose(t)
	t.Run("takes the defaults", func(t *testing.T) { takesTheDefaults(t, server) })
	t.Run("crashes and restarts under a run", func(t *testing.T) { ridesOutACrashAndARestart(t, server) })
	t.Run("can be looked at when read-only", func(t *testing.T) { canBeLookedAtWhenReadOnly(t, server) })
}

// There may be no Docker, so this does what the image's entry point would do with the file.
func startAsCompose(t *testing.T) *lifetest.Server {
	var file struct{ Services map[string]composeService }
	lifetest.Must(t, yaml.Unmarshal([]byte(readFile(t, repository, "docker-compose.yml")), &file))
	service := file.Services["neo4j"]
	if service.Image != "neo4j:5.26-community" || service.EnvFile != nil || !slices.Contains(service.Healthcheck.Test, "--no-proxy") ||
		config.ComposeURI != "bolt://localhost:7687" ||
		!slices.Equal(service.Ports, []string{"127.0.0.1:7687:7687", "127.0.0.1:7474:7474"}) {
		t.Fatalf("got %+v", service)
	}
	auth := regexp.MustCompile(
		`^neo4j/\$\{` + config.KeyLocalPassword + `:-([^/}]{8,})\}$`,
	).FindStringSubmatch(
		service.Environment["NEO4J_AUTH"],
	)
	if auth == nil {
		t.Fatalf("NEO4J_AUTH is %q", service.Environment["NEO4J_AUTH"])
	}
	delete(service.Environment, "NEO4J_AUTH")
	megabytes := 0
	for _, name := range []string{"NEO4J_server_memory_heap_max__size", "NEO4J_server_memory_pagecache_size"} {
		size := regexp.MustCompile(`^\$\{GOL_NEO4J_\w+:-((\d+)([mg]))\}$`).FindStringSubmatch(service.Environment[name])
		if size == nil {
			t.Fatalf("%s is %q, which a user cannot raise", name, service.Environment[name])
		}
		number, _ := strconv.Atoi(size[2])
		service.Environment[name], megabytes = size[1], megabytes+number*map[string]int{"m": 1, "g": 1024}[size[3]]
	}
	if megabytes > 1536 || service.Grace < 30*time.Second {
		t.Errorf("it asks for %d MiB of a VM that may have 2,048, and gets %s to stop", megabytes, service.Grace)
	}
	return lifetest.StartServer(t, func(s *localdb.Server) {
		// The image validates strictly, so a misspelt setting would keep it from starting.
		s.Password, s.Settings = auth[1], map[string]string{"server.config.strict_validation.enabled": "true"}
		for name, value := range service.Environment {
			s.Settings[strings.NewReplacer("NEO4J_", "", "__", "_", "_", ".").Replace(name)] = value
		}
		if s.Settings["dbms.usage_report.enabled"] != "false" {
			t.Error("usage reporting is not turned off")
		}
	})
}

func takesTheDefaults(t *testing.T, server *lifetest.Server) {
	u := newUser(t)
	u.composeURI = server.URI
	u.ok("tick -n 30").says("generation 30, population 41")
	u.write(".env", readFile(t, repository, ".env.example"))
	u.ok("tick -n 30").says("generation 60, population 46")

	server.Query(t, "ALTER CURRENT USER SET PASSWORD FROM $old TO 'from-dot-env'", "old", server.Password)
	u.run("show").exits(1).says(config.KeyLocalPassword, "docker compose down -v")
	u.write(".env", config.KeyLocalPassword+"=from-dot-env\n")
	u.ok("delete default")
	u.ok("query --write", "ALTER CURRENT USER SET PASSWORD FROM 'from-dot-env' TO '"+server.Password+"'")
}

func TestThePrivateServer(t *testing.T) {
	lifetest.NeedSoak(t)
	t.Parallel()
	lifetest.NeedServer(t)
	u := newUser(t)
	u.env["JDK_JAVA_OPTIONS"] = "-XX:TieredStopAtLevel=1"
	// Sharing the jars saves a download, which package localdb tests.
	_, cacheDir, err := localdb.Folders("")
	lifetest.Must(t, errors.Join(err, os.MkdirAll(cacheDir, 0o700)))
	lifetest.Must(t, os.Symlink(cacheDir, filepath.Join(u.env["GOL_NEO4J_HOME"], "cache")))
	defer u.ok("db stop")

	u.run("db status").exits(1).prints("stopped\n")
	u.run("db env").exits(1).says("db start").prints("")
	rivals := []*process{u.start("tick -n 30 --start-db"), u.start("tick -n 30 --start-db")}
	output := rivals[0].wait().exits(0).stderr + rivals[1].wait().exits(0).stderr
	if strings.Count(output, "starting a private Neo4j") != 1 || !strings.Contains(output, "db stop") {
		t.Errorf("want one start, which says how to stop, got:\n%s", output)
	}
	u.ok("show").says("generation 60, population 46")
	u.ok("db status").shows("running: Neo4j 5.26")

	settings := u.ok("db env").stdout
	if !regexp.MustCompile(`^NEO4J_URI=bolt://127.0.0.1:\d+\nNEO4J_USERNAME=neo4j\nNEO4J_PASSWORD=\w{20,}\n$`).MatchString(settings) {
		t.Errorf("db env printed %q", settings)
	}
	u.ok("db stop").says("boards are kept")
	u.run("show").exits(1).says("--start-db")
	u.run("db start --heap lots").exits(2).says("512m")
	link := strings.TrimSpace(u.start("db start --browser --heap 700MB --page-cache 64m").wait().exits(0).stdout)
	assertBrowserIsServed(t, link, regexp.MustCompile(`127.0.0.1:\d+`).FindString(settings))
	u.ok("db start").says("already running").shows(link)
	u.ok("query", "SHOW SETTINGS 'server.memory.pagecache.size' YIELD value").shows("64.00MiB")
	u.ok("query", "CALL dbms.queryJmx('java.lang:type=Runtime') YIELD attributes RETURN attributes.InputArguments.value").shows("-Xmx700m")
	newUser(t).ok("show --env-file", u.write("private.env", u.ok("db env").stdout)).says("generation 60")
}

func assertBrowserIsServed(t *testing.T, link, boltAddress string) {
	t.Helper()
	address, err := url.Parse(link)
	lifetest.Must(t, err)
	if address.Hostname() != "127.0.0.1" || address.Query().Get("connectURL") != "bolt://neo4j@"+boltAddress {
		t.Fatalf("the link is %s", link)
	}
	reply, err := http.Get(link)
	lifetest.Must(t, err)
	defer reply.Body.Close()
	if page, err := io.ReadAll(reply.Body); err != nil || !strings.Contains(string(page), "Neo4j Browser") {
		t.Errorf("got %v and %.300s", err, page)
	}
}
