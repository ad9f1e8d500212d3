package cli_test

import (
	"flag"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var archive = flag.String("archive", "", "the `file` that GoReleaser built for this system, for TestTheArchiveIsAllThatANewcomerNeeds")

func TestTheArchiveIsAllThatANewcomerNeeds(t *testing.T) {
	if *archive == "" {
		t.Skip("name one with -archive, as .ci/run does")
	}
	u, _ := onNewDatabase(t)
	if output, err := exec.CommandContext(t.Context(), "tar", "-xf", *archive, "-C", u.dir).CombinedOutput(); err != nil {
		t.Fatalf("tar: %v\n%s", err, output)
	}
	u.dir = u.path("gol-neo4j")
	checkLinks(t, u.dir)
	for page, commands := range map[string]int{"README.md": readmeCommands, "cypher/README.md": lessonCommands} {
		if ran := u.typeIn(readFile(t, u.dir, page), u.dir); ran != commands {
			t.Errorf("%d commands were found in %s", ran, page)
		}
	}

	namedVersion := strings.Split(filepath.Base(*archive), "_")[1]
	if said := u.start("-c", "gol-neo4j --version").wait(); !slices.Contains(strings.Fields(said.stdout), namedVersion) {
		t.Errorf("the archive is named %s, but its program differs: %v", namedVersion, said)
	}
	for shell, ending := range map[string]string{"bash": "bash", "zsh": "zsh", "fish": "fish", "powershell": "ps1"} {
		u.start("-c", "gol-neo4j completion "+shell).wait().prints(readFile(t, u.dir, "completions/gol-neo4j."+ending))
	}
	readFile(t, u.dir, "third-party-licences/github.com/neo4j/neo4j-go-driver/v5/LICENSE")
}
