package cli_test

import (
	"image/gif"
	"os"
	"strings"
	"testing"

	"gol-neo4j/internal/lifetest"
)

func TestEveryCommandOnTheEndlessPlane(t *testing.T) {
	u, server := onEmptyDatabase(t)
	u.ok("tick -n 4 --topology endless --pattern glider --at -3,-2").prints(".X.\n..X\nXXX\n").says("showing -2,-1,3x3")
	const state = `"width":3,"height":3,"rule":"B3/S23","topology":"endless","generation":4,"population":5,"origin":[-2,-1],"cells":[[-1,-1],[0,0],[-2,1],[-1,1],[0,1]]}`
	u.ok("show --json").shows(state)
	u.ok("show --window -1,0,3x2").prints(".X.\nXX.\n")
	u.ok("list").shows("endless")
	u.ok(
		"analyze --json",
	).shows(
		`"kind":"spaceship"`,
		`"displacement":[1,1],"speed":"c/4","apgcode":"xq4_153"`,
		`"name":"glider","count":1`,
	)
	for format, flags := range map[string]string{"rle": "--topology endless", "json": ""} {
		u.stdin = u.ok("export --format " + format).stdout
		u.ok("tick -n 0 --engine memory --json --pattern - " + flags).shows(state)
	}
	script := u.ok("export --format cypher").stdout
	server.Empty(t)
	u.ok("query --write -f", u.write("e.cypher", script))
	server.Refuses(t, u.bloomTick(), "endless board")
	u.ok("show --json").shows(state)
	u.ok("doctor")
	u.ok("watch -n 1 --delay 0 --window -2,0,3x1").prints("..X\n\nX.X\n")
	u.ok("reset").says("showing -3,-2,3x3")
	u.ok("copy default walled --topology plane --size 5x5").prints(".....\n..X..\n...X.\n.XXX.\n.....\n")
	u.ok("copy walled free --topology endless").says("showing 1,1,3x3")
	u.ok("tick -b free --until-stable").says("generation 4", "period 4", "fly off")

	u.ok("tick -q -n 42 --every 20 --scale 1 --gif", u.path("e.gif")).prints("")
	file, err := os.Open(u.path("e.gif"))
	lifetest.Must(t, err)
	defer file.Close()
	frames, err := gif.DecodeAll(file)
	if lifetest.Must(t, err); len(frames.Image) != 4 || strings.Count(string(frames.Image[3].Pix), "\x01") != 5 {
		t.Errorf("the GIF has %d frames, or loses the glider", len(frames.Image))
	}
	for line, want := range map[string]string{
		"rewire add 0,0 5,5": "is endless", "export --format graphml": "is endless", "new -b c --topology endless --size 9x9": "no size",
		"new -b c --topology endless --rule B0/S": "cannot be endless", "new -b c --topology endless --rule bosco": "endless plane",
		"tick -b walled --window 9,9,2x2": "off the 5x5 board", "new -b c --graph karate --window 0,0,2x2": "needs a grid", "show --window 3x3": "X,Y,WxH",
	} {
		u.run(line).exits(2).says(want)
	}
}
