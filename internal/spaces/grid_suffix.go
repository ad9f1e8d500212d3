package spaces

import (
	"fmt"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/lazy"
)

var suffixSyntax = lazy.Regexp(`^([PTKCS])(\d{1,10})(\*?)([+-]\d{1,10})?(?:,(\d{1,10})(\*?)([+-]\d{1,10})?)?$`)

// ParseGrid reads Golly's suffix without its colon, such as T40,30 or K30*+1,20.
func ParseGrid(suffix string) (Grid, error) {
	match := suffixSyntax().FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(suffix), "")))
	if match == nil {
		return Grid{}, life.Invalidf("grid %.40q is not understood; write it like P40,30, T40,30, T40+2,30, K40*,30, C40,30 or S40", suffix)
	}
	number := func(group int) int {
		n, _ := strconv.Atoi(match[group]) // the syntax admits only digits, or nothing for 0
		return n
	}
	size := life.Size{Width: number(2), Height: number(5)}
	if match[5] == "" {
		size.Height = size.Width
	}
	if size.Width == 0 || size.Height == 0 {
		return Grid{}, life.Unsupportedf(
			"grid %q is endless in one direction, and a board is so in both or in neither; put a size in place of the 0",
			suffix,
		)
	}
	g := NewGrid(Surface(strings.Index(surfaceLetters, match[1])), size)
	twistX, twistY := match[3] != "", match[6] != ""
	g.ShiftX = number(4) % size.Width
	g.ShiftY = number(7) % size.Height
	switch {
	case (twistX || twistY) && g.Surface != Klein:
		return Grid{}, life.Invalidf("grid %q has a twist, which only a Klein bottle (K) can have; remove the *", suffix)
	case twistX && twistY:
		return Grid{}, life.Invalidf("grid %q has two twists; remove one, or use a cross-surface (C)", suffix)
	case match[4]+match[7] != "" && g.Surface != Torus && g.Surface != Klein:
		return Grid{}, life.Invalidf("grid %q has a shift, which only a torus (T) or Klein bottle (K) can have; remove it", suffix)
	case g.ShiftX != 0 && g.ShiftY != 0:
		return Grid{}, life.Invalidf("grid %q is shifted both ways; keep one shift", suffix)
	}
	if g.Surface == Klein {
		g.MirrorX, g.MirrorY = twistX, !twistX
	}
	return g.Resized(size), nil
}

// String is Golly's canonical suffix, without the colon.
func (g Grid) String() string {
	letter := surfaceLetters[g.Surface : g.Surface+1]
	if g.Surface == Sphere {
		return letter + strconv.Itoa(g.Width)
	}
	side := func(length int, mirrored bool, shift int) string {
		text := strconv.Itoa(length)
		if mirrored && g.Surface == Klein {
			text += "*"
		}
		if shift != 0 {
			text += fmt.Sprintf("%+d", shift)
		}
		return text
	}
	return letter + side(g.Width, g.MirrorX, g.ShiftX) + "," + side(g.Height, g.MirrorY, g.ShiftY)
}

// ParseRuleAndGrid reads a rule that may end in Golly's suffix for a bounded
// grid, as in B3/S23:T40,30. The grid is nil when the rule names no grid.
func ParseRuleAndGrid(text string) (life.Rule, *Grid, error) {
	ruleText, suffix, _ := rules.CutGrid(text)
	var rule life.Rule = rules.Conway()
	if strings.TrimSpace(ruleText) != "" {
		var err error
		if rule, err = rules.Parse(ruleText); err != nil {
			return nil, nil, err
		}
	}
	if unboundedSuffix().MatchString(suffix) {
		return rule, nil, nil
	}
	grid, err := ParseGrid(suffix)
	if err != nil {
		return nil, nil, err
	}
	return rule, &grid, nil
}

var unboundedSuffix = lazy.Regexp(`(?i)^\s*([pt]0(,0)?)?\s*$`)
