package localdb

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"gol-neo4j/internal/text/lazy"
)

const pomTemplate = `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>gol-neo4j</groupId>
  <artifactId>jars</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>%s</groupId>
      <artifactId>%s</artifactId>
      <version>%s</version>
    </dependency>
  </dependencies>
</project>
`

// Classpath fetches one of Neo4j's Maven artifacts with all that it needs, if
// they are not in the cache yet, and returns the Java class path for them.
func (s *Server) Classpath(ctx context.Context, name string) (string, error) {
	return s.fetch(ctx, artifact{"org.neo4j", name, s.Release.Version, "Neo4j Community"})
}

type artifact struct{ group, name, version, title string }

var browser = artifact{"org.neo4j.client", "neo4j-browser", "5.24.0", "Neo4j Browser"}

func (s *Server) fetch(ctx context.Context, wanted artifact) (string, error) {
	dir := filepath.Join(s.CacheDir, wanted.name+"-"+wanted.version)
	classpath := filepath.Join(dir, "lib", "*")
	if isComplete(dir) {
		return classpath, nil
	}
	unlock, err := s.lock(ctx, dir+".lock", "downloading Neo4j")
	if err != nil {
		return "", err
	}
	defer unlock()
	if isComplete(dir) {
		return classpath, nil
	}
	return classpath, s.download(ctx, wanted, dir)
}

// download writes the inventory last, so an interrupted one is never taken for whole.
func (s *Server) download(ctx context.Context, wanted artifact, dir string) error {
	maven, err := exec.LookPath("mvn")
	if err != nil {
		return fmt.Errorf(
			"mvn was not found, and it is needed once to download Neo4j %s; install Maven and put it on the PATH",
			s.Release.Version,
		)
	}
	if _, err := os.Stat(dir); err == nil {
		s.notice("the last download of Neo4j is incomplete; fetching it again")
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := writeFile(filepath.Join(dir, "pom.xml"), fmt.Sprintf(pomTemplate, wanted.group, wanted.name, wanted.version)); err != nil {
		return err
	}
	s.notice("downloading %s %s (GPL-3.0) with Maven; this happens once", wanted.title, wanted.version)
	command := exec.CommandContext(ctx, maven, "--batch-mode", "--quiet", "--strict-checksums", "--update-snapshots",
		"org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies",
		"-DincludeScope=runtime", "-DoutputDirectory=lib")
	command.Dir = dir
	command.WaitDelay = time.Second
	output, err := command.CombinedOutput()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	jars := inventory(dir)
	if err != nil || jars == "" {
		return fmt.Errorf(
			"mvn could not download Neo4j (%s); check the network and Maven's settings, then try again",
			mavenComplaint(string(output)),
		)
	}
	return writeFile(filepath.Join(dir, "inventory"), jars)
}

var mavenError = lazy.Regexp(`\[ERROR\] ([^\x1b\r\n]+)`)

func mavenComplaint(output string) string {
	if match := mavenError().FindStringSubmatch(output); match != nil {
		return match[1]
	}
	return lastLines(output, 1)
}

// isComplete also notices jars that a cache cleaner has removed.
func isComplete(dir string) bool {
	recorded, err := os.ReadFile(filepath.Join(dir, "inventory"))
	return err == nil && string(recorded) == inventory(dir)
}

func inventory(dir string) string {
	entries, _ := os.ReadDir(filepath.Join(dir, "lib")) // an unreadable folder lists nothing
	var listing strings.Builder
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(entry.Name(), ".jar") {
			fmt.Fprintf(&listing, "%s %d\n", entry.Name(), info.Size())
		}
	}
	return listing.String()
}
