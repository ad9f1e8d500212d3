package web_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"gol-neo4j/internal/lifetest"
)

// browser is a real Chromium. Any error on its console fails the test.
type browser struct {
	t   *testing.T
	ctx context.Context

	mu       sync.Mutex
	expected string
}

func openBrowser(t *testing.T, url string) *browser {
	t.Helper()
	path := lifetest.NeedProgram(
		t,
		"install Chromium or Chrome, and put it on the PATH",
		"chromium",
		"chromium-browser",
		"google-chrome",
		"chrome",
	)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WindowSize(1400, 900))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // which Chromium cannot use as root
	}
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, stopProgram := chromedp.NewExecAllocator(ctx, options...)
	ctx, stopTab := chromedp.NewContext(ctx)
	b := &browser{t: t, ctx: ctx}
	b.do()

	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			b.mu.Lock()
			if err == nil && (b.expected == "" || !strings.Contains(fmt.Sprint(message), b.expected)) {
				t.Errorf("console: %v", message)
			}
			b.mu.Unlock()
		}
	})
	t.Cleanup(func() {
		stopTab()
		stopProgram()
		stop()
		listening.Wait()
	})
	b.do(chromedp.Navigate(url))
	b.await("#generation", "0")
	return b
}

// openTab opens another in the same browser, which shares its storage.
func (b *browser) openTab(url string) *browser {
	b.t.Helper()
	ctx, stop := chromedp.NewContext(b.ctx)
	b.t.Cleanup(stop)
	tab := &browser{t: b.t, ctx: ctx}
	tab.do(chromedp.Navigate(url))
	tab.await("#generation", "0")
	return tab
}

// expect lets one kind of error onto the console.
func (b *browser) expect(message string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.expected = message
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	lifetest.Must(b.t, chromedp.Do(b.ctx, steps...))
}

func evaluate[T any](b *browser, format string, args ...any) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	lifetest.Must(b.t, err)
	return value
}

func (b *browser) click(selector string) { b.t.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }

func (b *browser) text(selector string) string {
	return evaluate[string](
		b,
		`(e => e.checkVisibility({ visibilityProperty: true }) ? e.textContent : "")(document.querySelector(%q))`,
		selector,
	)
}

// await waits for text that is the given one or, if that ends in *, has it.
func (b *browser) await(selector, want string) {
	b.t.Helper()
	part, partly := strings.CutSuffix(want, "*")
	var got string
	defer func() {
		if b.t.Failed() {
			b.t.Logf("%s shows %q", selector, got)
		}
	}()
	lifetest.Eventually(b.t, fmt.Sprintf("%s to show %q", selector, want), func() bool {
		got = b.text(selector)
		return got == want || partly && strings.Contains(got, part)
	})
}

func (b *browser) choose(selector, value string) {
	evaluate[bool](b, `(e => { e.value = %q; return e.dispatchEvent(new Event("change")) })(document.querySelector(%q))`, value, selector)
}

// at is the middle of a cell on the screen, while the whole of a 40x40 board is in view.
func (b *browser) at(x, y int) (float64, float64) {
	box := evaluate[struct{ X, Y, Width, Height float64 }](b, `document.querySelector("#board").getBoundingClientRect().toJSON()`)
	scale := (min(box.Width, box.Height) - 24) / 40
	return box.X + box.Width/2 + (float64(x)-19.5)*scale, box.Y + box.Height/2 + (float64(y)-19.5)*scale
}

// awaitDrawn looks at the canvas itself.
func (b *browser) awaitDrawn(x, y int, alive bool) {
	b.t.Helper()
	px, py := b.at(x, y)
	lifetest.Eventually(b.t, fmt.Sprintf("cell %d,%d to be drawn alive: %v", x, y, alive), func() bool {
		return alive == evaluate[bool](b, `(canvas => {
			const box = canvas.getBoundingClientRect(), copy = new OffscreenCanvas(1, 1).getContext("2d");
			copy.drawImage(canvas, -(%f - box.x), -(%f - box.y));
			const [red, green] = copy.getImageData(0, 0, 1, 1).data;
			return green > red + 80;
		})(document.querySelector("#board"))`, px, py)
	})
}

func (b *browser) receive(event, property, script string) {
	evaluate[bool](
		b,
		`(data => { %s; return document.body.dispatchEvent(new %s, {%s: data, bubbles: true, cancelable: true})) })(new DataTransfer())`,
		script,
		event,
		property,
	)
}

func (b *browser) awaitTrue(script string, args ...any) {
	b.t.Helper()
	lifetest.Eventually(b.t, fmt.Sprintf(script, args...), func() bool { return evaluate[bool](b, script, args...) })
}

func (b *browser) awaitInWindow(selector string) {
	b.t.Helper()
	b.awaitTrue(`(box => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight && box.left >= 0 && box.right <= innerWidth)(
		document.querySelector(%q).getBoundingClientRect())`, selector)
}

func (b *browser) awaitData(name, want string) {
	b.t.Helper()
	lifetest.Eventually(
		b.t,
		name+" to be "+want,
		func() bool { return evaluate[string](b, `document.querySelector("#board").dataset.%s`, name) == want },
	)
}

const conway = "Conway's Life (B3/S23)"

func (b *browser) fill(selector, value string) {
	evaluate[bool](
		b,
		`(e => { e.value = %q; return e.dispatchEvent(new InputEvent("input")) })(document.querySelector(%q))`,
		value,
		selector,
	)
}

func (b *browser) awaitEnabled(selector string, want bool) {
	b.t.Helper()
	b.awaitTrue(`document.querySelector(%q).disabled !== %v`, selector, want)
}

func (b *browser) awaitOpen(dialog string, want bool) {
	b.t.Helper()
	b.awaitTrue(`document.querySelector(%q).open === %v`, dialog, want)
}

func (b *browser) clickCell(x, y int) { b.t.Helper(); b.do(chromedp.MouseClickXY(b.at(x, y))) }

func (b *browser) stroke(fromX, fromY, toX, toY int) {
	b.t.Helper()
	x0, y0 := b.at(fromX, fromY)
	x1, y1 := b.at(toX, toY)
	b.do(chromedp.DragAndDropXY(x0, y0, x1, y1, 1))
}

// stepTo presses Step once for each generation.
func (b *browser) stepTo(generations ...string) {
	b.t.Helper()
	for _, generation := range generations {
		b.click("#step")
		b.await("#generation", generation)
	}
}

func (b *browser) drop(name, content string) {
	b.receive(`DragEvent("drop"`, "dataTransfer", fmt.Sprintf(`data.items.add(new File([%q], %q))`, content, name))
}

// pixelsOf counts those of the canvas that have a colour, which may be one of the style sheet's by its name.
func (b *browser) pixelsOf(colour string) int {
	return evaluate[int](b, `import("./theme.js").then(({ colours }) => {
		const canvas = document.querySelector("#board"), copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
		copy.fillStyle = colours[%[1]q] ?? %[1]q;
		copy.fillRect(0, 0, 1, 1);
		copy.drawImage(canvas, 1, 1);
		const [wanted, ...pixels] = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
		return pixels.filter((pixel) => pixel === wanted).length;
	})`, colour)
}

func (b *browser) awaitPixels(colour string, want bool) {
	b.t.Helper()
	lifetest.Eventually(
		b.t,
		fmt.Sprintf("the colour %s on the canvas: %v", colour, want),
		func() bool { return b.pixelsOf(colour) > 10 == want },
	)
}

func (b *browser) chooseFile(selector, name, content string) {
	evaluate[bool](b, `(chooser => {
		const data = new DataTransfer();
		data.items.add(new File([%q], %q));
		return Object.assign(chooser, { files: data.files }).dispatchEvent(new Event("change"));
	})(document.querySelector(%q))`, content, name, selector)
}

// recordDrawing keeps, in window.drawing, what each canvas last had drawn on it: texts, discs and the corners of arrowheads.
func (b *browser) recordDrawing() {
	evaluate[bool](b, `(context => {
		window.drawing = {};
		const watch = (name, note) => {
			const original = context[name];
			context[name] = function (...values) {
				if (name === "clearRect" || drawing[this.canvas.id]) note(this, drawing[this.canvas.id], ...values);
				original.apply(this, values);
			};
		};
		watch("clearRect", ({ canvas }) => (drawing[canvas.id] = { texts: [], discs: [], arrows: [] }));
		watch("fillText", (on, drawn, text, x, y) => (drawn.texts.push({ text, x, y, width: on.measureText(text).width }), drawn.last = "text"));
		watch("arc", (_, drawn, x, y, radius) => (drawn.discs.push({ x, y, radius }), drawn.last = "disc"));
		watch("lineTo", (on, drawn, x, y) => on.getTransform().isIdentity || drawn.arrows.push(on.getTransform().transformPoint({ x, y: y * 0.8 })));
		return true;
	})(CanvasRenderingContext2D.prototype)`)
}

// swipe moves a finger up or down the screen.
func (b *browser) swipe(x, y, down float64) {
	b.t.Helper()
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
		lifetest.Must(b.t, err)
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
	for step := range 10 {
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x, Y: y + down*float64(step+1)/10})
	}
	touch(input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{}...)
}
