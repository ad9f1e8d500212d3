package localdb

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/text/lazy"
)

// javaVersion takes the 8 of "1.8.0_402" and the 17 of "17.0.15".
var javaVersion = lazy.Regexp(`version "(?:1\.)?(\d+)`)

var javaHome = lazy.Regexp(`(?m)^\s*java\.home = ([^\r\n]+)`)

// FindJava returns the Java that JAVA_HOME names, or else the one on the PATH. That may be
// a stub which runs the real one as its child, so the one in its java.home is preferred.
func FindJava(ctx context.Context, release Release) (string, error) {
	advice := fmt.Sprintf("Neo4j %s needs Java %d or later: install a JDK, and put it on the PATH or set JAVA_HOME",
		release.Version, release.MinJava)
	name, missing := "java", "Java was not found"
	if home := os.Getenv("JAVA_HOME"); home != "" {
		name = filepath.Join(home, "bin", "java")
		missing = fmt.Sprintf("JAVA_HOME is %s, which holds no Java", home)
	}
	java, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("%s; %s", missing, advice)
	}
	output, err := exec.CommandContext(ctx, java, "-XshowSettings:properties", "-version").CombinedOutput()
	match := javaVersion().FindSubmatch(output)
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	if err != nil || match == nil {
		return "", fmt.Errorf("%s does not run (%s); %s", java, lastLines(string(output), 1), advice)
	}
	if major, _ := strconv.Atoi(string(match[1])); major < release.MinJava {
		return "", fmt.Errorf("%s is Java %d; %s", java, major, advice)
	}
	if home := javaHome().FindSubmatch(output); home != nil {
		if inHome, err := exec.LookPath(filepath.Join(string(home[1]), "bin", "java")); err == nil {
			return inHome, nil
		}
	}
	return java, nil
}

// javaEnvironment hides the user's NEO4J_ variables, which belong to other
// servers and would redirect this one.
func (s *Server) javaEnvironment() []string {
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "NEO4J_") })
	return append(inherited, "NEO4J_HOME="+s.Dir, "NEO4J_CONF="+s.path("conf"))
}

func lastLines(text string, n int) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.Join(lines[max(0, len(lines)-n):], "\n")
}
