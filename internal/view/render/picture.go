package render

import (
	"errors"
	"image"
	"image/png"
	"io"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

const (
	// A picture is held one byte to a pixel, and a GIF's sides are 16-bit numbers.
	mostPixels, longestSide = 1 << 26, 1<<16 - 1

	preferredSide, largestAutoScale = 640, 16
)

// ErrTooLarge marks a picture that would have too many pixels. It is also a [life.ErrInvalid].
var ErrTooLarge = errors.New("the picture is too large")

// CheckScale checks a number of pixels per cell or, for 0, chooses one.
func CheckScale(size life.Size, scale int) (int, error) {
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

// CheckScale refuses a picture that would be too large.
func (d Drawing) CheckScale(scale int) error {
	_, err := CheckScale(d.style.footprint(d), scale)
	return err
}

func (d Drawing) picture(asked int) (*image.Paletted, error) {
	scale, err := CheckScale(d.style.footprint(d), asked)
	if err != nil {
		return nil, err
	}
	return d.style.picture(d, scale, asked != 0), nil
}

// PNG writes a picture with row 0 at the top. A scale of 0 chooses one.
func (d Drawing) PNG(w io.Writer, scale int) error {
	picture, err := d.picture(scale)
	if err != nil {
		return err
	}
	return png.Encode(w, picture)
}
