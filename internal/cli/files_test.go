package cli_test

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"os"
	"testing"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/lifetest"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/view/render"
)

func TestExportThenImportIsTheIdentity(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	want := u.ok("tick -n 7 --rule B36/S23:K21*,12 --random 10% --random-seed 1 --json").board()
	for _, name := range []string{"a.rle", "a.JSON"} {
		u.ok("export", u.path(name)).prints("")
		lifetest.AssertSame(t, u.ok("new -b copy --replace --json --pattern", u.path(name)).board(), want)
		lifetest.AssertSame(t, u.ok("reset -b copy --json").board(), want)
	}
	// These formats name no rule or grid, and count no generations.
	want.Generation = 0
	for _, line := range []string{"export --format life106", "export --format cells", "show"} {
		u.stdin = u.ok(line).stdout
		lifetest.AssertSame(t, u.ok("new -b copy --replace --json --rule B36/S23:K21*,12 --pattern -").board(), want)
	}
}

func assertShows(t *testing.T, picture image.Image, cells life.Bitmap, scale int) {
	t.Helper()
	if want := image.Rect(0, 0, cells.Size().Width*scale, cells.Size().Height*scale); picture.Bounds() != want {
		t.Fatalf("the picture is %v, want %v", picture.Bounds(), want)
	}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if alive := render.Palette(
				rules.Conway(),
			).Index(
				picture.At(x, y),
			) == 1; alive != cells.Alive(
				life.Cell{X: x / scale, Y: y / scale},
			) {
				t.Fatalf("pixel %d,%d is wrong", x, y)
			}
		}
	}
}

func TestPicturesEqualTheBoardsThatTheyShow(t *testing.T) {
	u, _ := onEmptyDatabase(t)
	start := u.ok("tick -n 2 --size 17x11 --random 40% --json").board()
	u.ok("tick -n 6 --scale 3 --delay 250ms --gif", u.path("run.gif")).says("generation 8")
	u.ok("export --scale 5", u.path("board.png"))

	content, err := os.ReadFile(u.path("run.gif"))
	lifetest.Must(t, err)
	animation, err := gif.DecodeAll(bytes.NewReader(content))
	lifetest.Must(t, err)
	if len(animation.Image) != 7 || animation.Delay[6] != 25 || animation.LoopCount != 0 {
		t.Fatalf("got %d frames, delays %v and loop count %d", len(animation.Image), animation.Delay, animation.LoopCount)
	}
	for i, frame := range animation.Image {
		assertShows(t, frame, lifetest.Bitmap(lifetest.Naive(start, int64(i))), 3)
	}
	content, err = os.ReadFile(u.path("board.png"))
	lifetest.Must(t, err)
	still, err := png.Decode(bytes.NewReader(content))
	lifetest.Must(t, err)
	assertShows(t, still, lifetest.Bitmap(lifetest.Naive(start, 6)), 5)
}
