package pattern_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/setup"
)

// byRuleLoader has Golly run a file up to a generation.
func byRuleLoader(t *testing.T, path, folder string, generation int64) life.Snapshot {
	t.Helper()
	saved := filepath.Join(t.TempDir(), "after.mc")
	args := []string{"-q", "-q", "-a", "RuleLoader", "-s", folder, "-i", "1", "-m", fmt.Sprint(generation), "-o", saved, path}
	if said, err := exec.CommandContext(t.Context(), lifetest.NeedGolly(t), args...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	p, err := pattern.Open(saved, nil, pattern.Options{Tables: rulefile.Library{Folders: []string{folder}}})
	lifetest.Must(t, err)
	board, err := setup.Request{Board: "b", Pattern: p}.Build(life.MemoryLimit())
	lifetest.Must(t, err)
	return board
}

func TestRandomTablesMatchGollyUnderEverySymmetry(t *testing.T) {
	lifetest.NeedGolly(t)
	random := rand.New(rand.NewPCG(36, 0))
	for _, kind := range lifetest.TableKinds() {
		for round, space := range []string{"", ":T9,8", ":P70,5"} {
			folder, text := t.TempDir()+"/", lifetest.RandomTableText(random, kind)
			lifetest.Must(t, os.WriteFile(folder+"Random.rule", []byte(text), 0o600))
			board := lifetest.TableBoard(t, text, space, random)
			var file strings.Builder
			lifetest.Must(t, []func(io.Writer, life.Snapshot) error{pattern.WriteMacrocell, pattern.WriteRLE}[round%2](&file, board))
			path := folder + []string{"a.mc", "a.rle"}[round%2]
			lifetest.Must(t, os.WriteFile(path, []byte(file.String()), 0o600))
			if !after(board, 6).Equal(byRuleLoader(t, path, folder, 6).Cells) {
				t.Errorf("on %q, this differs from Golly:\n%s", space, text)
			}
		}
	}
}

func TestTheBuiltInAntIsGollys(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ants.rle")
	const ants = "x = 0, y = 0, rule = Langtons-Ant\nB.A.C2.H$.AD2.I$E.F.G!"
	lifetest.Must(t, os.WriteFile(path, []byte("#CXRLE Pos=0,0\n"+ants), 0o600))
	want := byRuleLoader(t, path, lifetest.GollyPattern(t, "../Rules")+"/", 2000)
	if !after(mustLoad(t, "#CXRLE Pos=0,0\n"+ants, setup.Request{}), 2000).Equal(want.Cells) {
		t.Error("it differs from Golly")
	}
}
