package render

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"time"

	"gol-neo4j/internal/english"
	"gol-neo4j/internal/life"
)

const (
	// A picture is held one byte to a pixel, and a GIF's sides are 16-bit numbers.
	mostPixels, longestSide = 1 << 26, 1<<16 - 1

	preferredSide, largestAutoScale = 640, 16
)

// ErrTooLarge marks a picture that would have too many pixels. It is also a [life.ErrInvalid].
var ErrTooLarge = errors.New("the picture is too large")

// Palette is the colour of a dead cell and of a live one.
func Palette() color.Palette {
	return color.Palette{color.RGBA{0x10, 0x18, 0x27, 0xff}, color.RGBA{0x4a, 0xde, 0xa8, 0xff}}
}

// Scale checks a number of pixels per cell or, for 0, chooses one.
func Scale(size life.Size, scale int) (int, error) {
	side := max(size.Width, size.Height)
	if scale == 0 {
		scale = min(max(1, preferredSide/side), largestAutoScale)
	}
	if scale < 0 {
		return 0, life.Invalidf("scale %d is negative; give 1 or more pixels per cell", scale)
	}
	if scale > longestSide/side || int64(size.Area())*int64(scale)*int64(scale) > mostPixels {
		return 0, life.Refusef(ErrTooLarge, "a %s board at scale %d is over the limit of %s pixels, or of %s a side",
			size, scale, english.Thousands(mostPixels), english.Thousands(longestSide))
	}
	return scale, nil
}

func draw(board life.Snapshot, scale int) (*image.Paletted, error) {
	size := board.Space.Bounds()
	scale, err := Scale(size, scale)
	if err != nil {
		return nil, err
	}
	picture := image.NewPaletted(image.Rect(0, 0, size.Width*scale, size.Height*scale), Palette())
	stripe := bytes.Repeat([]byte{1}, scale)
	for cell := range board.Cells.Live() {
		for row := range scale {
			copy(picture.Pix[picture.PixOffset(cell.X*scale, cell.Y*scale+row):], stripe)
		}
	}
	return picture, nil
}

// PNG writes a picture with row 0 at the top. A scale of 0 chooses one.
func PNG(w io.Writer, board life.Snapshot, scale int) error {
	picture, err := draw(board, scale)
	if err != nil {
		return err
	}
	return png.Encode(w, picture)
}

// The delays that a GIF can hold and that browsers honour.
const (
	ShortestFrame = 20 * time.Millisecond
	LongestFrame  = 10 * time.Minute
)

// GIF writes an animation a frame at a time, so its memory does not grow.
type GIF struct {
	To    io.Writer
	Scale int
	Delay time.Duration

	started bool
	frame   bytes.Buffer
}

// Add appends a frame. The standard encoder wants all frames at once, so each
// is encoded as a file of its own, and the part after the header is kept.
func (g *GIF) Add(board life.Snapshot) error {
	picture, err := draw(board, g.Scale)
	if err != nil {
		return err
	}
	g.frame.Reset()
	err = gif.EncodeAll(&g.frame, &gif.GIF{
		Image:  []*image.Paletted{picture},
		Delay:  []int{int(g.Delay.Round(10*time.Millisecond) / (10 * time.Millisecond))},
		Config: image.Config{ColorModel: picture.Palette, Width: picture.Rect.Dx(), Height: picture.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	const (
		headerLength = 6 + 7 + 2*3 // signature, screen, two colours
		loopForever  = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	)
	file := g.frame.Bytes()
	if !g.started {
		g.started = true
		if _, err := io.WriteString(g.To, string(file[:headerLength])+loopForever); err != nil {
			return err
		}
	}
	_, err = g.To.Write(file[headerLength : len(file)-1])
	return err
}

// Close ends the animation.
func (g *GIF) Close() error {
	_, err := io.WriteString(g.To, ";")
	return err
}
