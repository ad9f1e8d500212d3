package rulefile

import "slices"

// readColours gives nil if the file has none. Like Golly, it passes over a line that it cannot read.
func (f *file) readColours(states int) [][3]uint8 {
	if f.sections["@COLORS"] == nil {
		return nil
	}
	colours := make([][3]uint8, states)
	colours[0] = [3]uint8{48, 48, 48}
	shade(colours[1:], []int{255, 0, 0, 255, 255, 0})
	for _, l := range f.sections["@COLORS"] {
		switch n := l.numbers(); {
		case len(n) >= 6:
			shade(colours[1:], n)
		case len(n) >= 4 && n[0] >= 0 && n[0] < states:
			colours[n[0]] = [3]uint8{uint8(n[1]), uint8(n[2]), uint8(n[3])}
		}
	}
	// No view draws icons, so states that only those tell apart get colours of their own.
	for state := 1; state < states && f.sections["@ICONS"] != nil; state++ {
		if slices.Contains(colours[:state], colours[state]) {
			colours[state] = spareColours[state%len(spareColours)]
		}
	}
	return colours
}

var spareColours = [][3]uint8{
	{230, 25, 75}, {60, 180, 75}, {245, 130, 48}, {0, 130, 200}, {145, 30, 180}, {200, 170, 0}, {240, 50, 230}, {0, 170, 170},
}

// shade runs from one colour to another, which are given as six numbers.
func shade(colours [][3]uint8, ends []int) {
	for i := range colours {
		for part := range 3 {
			colours[i][part] = uint8(ends[part] + (ends[3+part]-ends[part])*i/max(1, len(colours)-1))
		}
	}
}
