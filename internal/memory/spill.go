package memory

import "gol-neo4j/internal/life"

// Spills reports whether an endless plane would next see a birth outside the board.
func (s *Stepper) Spills() bool {
	width, height := s.topology.Width, s.topology.Height
	for x := range width {
		if s.seedsOutside(x, 0) || s.seedsOutside(x, height-1) {
			return true
		}
	}
	for y := range height {
		if s.seedsOutside(0, y) || s.seedsOutside(width-1, y) {
			return true
		}
	}
	return false
}

func (s *Stepper) seedsOutside(x, y int) bool {
	return s.get(x, y) == 1 && s.hasBirthOutside(life.Cell{X: x, Y: y})
}

func (s *Stepper) hasBirthOutside(parent life.Cell) bool {
	directions := s.rule.Neighbourhood.Directions()
	for _, step := range directions {
		child := parent.Plus(step)
		if s.topology.Contains(child) {
			continue
		}
		count := 0
		for _, back := range directions {
			if cell := child.Plus(back); s.topology.Contains(cell) {
				count += int(s.get(cell.X, cell.Y))
			}
		}
		if s.rule.Birth.Has(count) {
			return true
		}
	}
	return false
}
