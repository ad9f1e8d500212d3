package pattern

import (
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/text/lazy"
)

var (
	apgcodeSyntax = lazy.Regexp(`(?i)^x([spq])(\d+)_([0-9a-z]*)$`)
	// These name a kind of object without giving its cells.
	apgcodeWithoutCells = lazy.Regexp(`(?i)^(yl\d+_\w+|ov_\w+|zz_\w+|PATHOLOGICAL)$`)
)

func isApgcode(text string) bool {
	return apgcodeSyntax().MatchString(text) || apgcodeWithoutCells().MatchString(text)
}

// parseApgcode reads a Catagolue code such as xq4_153: strips five rows tall, one character to a column.
func parseApgcode(code string) (*Pattern, error) {
	match := apgcodeSyntax().FindStringSubmatch(strings.ToLower(code))
	if match == nil {
		return nil, life.Unsupportedf("apgcode %s holds no cells; only those starting xs, xp or xq do", code)
	}
	strips := match[3]
	p := &Pattern{Source: code, Rule: rules.Conway(), framed: true}
	err := p.measure(func(paint brush) error {
		var at point
		for i := 0; i < len(strips); i++ {
			value := base36(strips[i])
			switch strips[i] {
			case 'w', 'x':
				at.x += value - base36('w') + 2
			case 'y':
				i++
				if i == len(strips) {
					return life.Invalidf("apgcode %s ends in y, which needs a digit after it; check that it was copied whole", code)
				}
				at.x += 4 + base36(strips[i])
			case 'z':
				at = point{0, at.y + 5}
			default:
				for row := range int64(5) {
					if value>>row&1 == 1 {
						paint(at.plus(point{0, row}), 1, 1, noGaps)
					}
				}
				at.x++
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	population := 0
	p.paint(func(point, int64, life.State, uint64) { population++ })
	// A still life's code gives its population, which shows up a mistyped one.
	if strips == "" || match[1] == "s" && match[2] != strconv.Itoa(population) {
		return nil, life.Invalidf(
			"apgcode %s cannot be right, as it draws %s; check that it was copied whole",
			code,
			english.Count(population, "cell"),
		)
	}
	return p, nil
}

func base36(digit byte) int64 {
	return int64(strings.IndexByte("0123456789abcdefghijklmnopqrstuvwxyz", digit))
}
