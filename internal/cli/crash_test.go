package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/text/english"
)

// A glider is never still, so a lost or repeated generation always shows.
const endlessRun = "--pattern glider --rule :T23,19"

func assertOnCourse(u *user, seed life.Snapshot) life.Snapshot {
	u.t.Helper()
	stored := u.ok("show --json").board()
	lifetest.AssertSame(u.t, stored, lifetest.Naive(seed, stored.Generation))
	return stored
}

func awaitProgress(t *testing.T, server *lifetest.Server, board string) {
	t.Helper()
	from := storedGeneration(t, server, board)
	lifetest.Eventually(t, "the board to move", func() bool { return storedGeneration(t, server, board) > from+2 })
}

func TestAnInterruptedOrKilledClientLeavesAWholeGeneration(t *testing.T) {
	u, server := onEmptyDatabase(t)
	seed := u.ok("new --json " + endlessRun).board()
	// Not auto, which would skip the glider's laps and could end before the signal.
	for _, strategy := range []string{"classic", "sparse"} {
		running := u.start("tick -n 1000000000 --strategy " + strategy)
		awaitProgress(t, server, "default")
		ended := running.interrupt().exits(130).prints("")
		ended.says("interrupted", fmt.Sprintf("is stored at generation %d,", assertOnCourse(u, seed).Generation))

		running = u.start("tick -n 1000000000 --strategy " + strategy)
		awaitProgress(t, server, "default")
		lifetest.Must(t, running.Process.Kill())
		running.wait()
		assertOnCourse(u, seed)
	}
}

func TestAKilledBuildIsClearedByTheNextNew(t *testing.T) {
	u, server := onEmptyDatabase(t)
	builder := u.start("new --size 400x400")
	lifetest.Eventually(t, "some cells", func() bool { return server.Count(t, "MATCH (c:Cell) RETURN count(c)") > 0 })
	lifetest.Must(t, builder.Process.Kill())
	builder.wait()

	u.ok("list").shows("building")
	u.run("tick").exits(1).says("is not whole", "gol-neo4j new").prints("")
	u.run("doctor").exits(1).shows("interrupted")
	u.ok("new " + smallExample)
	u.ok("tick -n 2").prints(smallResult)
	u.ok("doctor")
}

func TestFourProcessesTickWhileAFifthReads(t *testing.T) {
	u, server := onEmptyDatabase(t)
	var writers []*process
	for _, strategy := range []string{"auto", "classic", "classic", "dense"} {
		writers = append(writers, u.start("tick -n 40 --strategy "+strategy)) // on no board yet
	}
	lifetest.Eventually(t, "the board", func() bool { return storedGeneration(t, server, "default") > 0 })
	lifetest.Eventually(t, "all four to finish", func() bool {
		shown := u.ok("show")
		var generation int64
		_, err := fmt.Sscanf(shown.stderr[strings.Index(shown.stderr, "default: "):], "default: generation %d", &generation)
		lifetest.Must(t, err)
		shown.prints(lifetest.Picture(lifetest.Naive(lifetest.Gun(t, 40), generation).Cells))
		return generation >= 160
	})
	for _, writer := range writers {
		writer.wait().exits(0)
	}
	if stored := assertOnCourse(u, lifetest.Gun(t, 40)); stored.Generation != 160 {
		t.Errorf("the board is at generation %d", stored.Generation)
	}
	u.ok("doctor")
}

// ridesOutACrashAndARestart leaves the server read-only, with the small example as its default board.
func ridesOutACrashAndARestart(t *testing.T, server *lifetest.Server) {
	u := userOf(t, server)
	u.ok("tick -n 2 " + smallExample)
	seed := u.ok("new -b patient --json " + endlessRun).board()
	u.ok("new -b impatient " + endlessRun)
	const forEver = " -n 1000000000 --strategy classic --timeout "
	patient, impatient := u.start("tick -b patient"+forEver+"5m"), u.start("tick -b impatient"+forEver+"8s")
	awaitProgress(t, server, "patient")
	awaitProgress(t, server, "impatient")
	load := u.start("bench --clients 3 --shared --duration 10s --warm-up 0 --timeout 5m")
	lifetest.Eventually(t, "the load", func() bool {
		return server.Count(t, "MATCH (b:LifeBoard) WHERE b.name STARTS WITH 'bench-' AND b.generation > 30 RETURN count(b)") > 0
	})

	server.Kill()
	impatient.wait().exits(1).says("lost the connection", "at generation").prints("")
	server.Start(t)
	awaitProgress(t, server, "patient")
	load.wait().exits(0).shows("the server was away for", "the exact sum of its ticks").never("retries      0")
	lifetest.Must(t, server.Launcher.Stop(t.Context()))
	server.Launcher.Settings["server.databases.default_to_read_only"] = "true"
	server.Start(t)

	ended := patient.wait().exits(1).says("lost the connection", "cannot be written to")
	for _, name := range []string{"patient", "impatient"} {
		stored := u.ok("show --json -b " + name).board()
		lifetest.AssertSame(t, stored, lifetest.Naive(seed, stored.Generation))
		// A stop during a COMMIT leaves its outcome open, as a read-only server takes no lock.
		if name == "patient" && !strings.Contains(ended.stderr, "is unknown") {
			ended.says(
				fmt.Sprintf("at generation %d, after %s of this run", stored.Generation, english.Count(stored.Generation, "generation")),
			)
		}
	}
}
