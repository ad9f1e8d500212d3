package rules

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
)

// ImmuneAttribute is true for a cell that never leaves state 0.
const ImmuneAttribute = "immune"

// ownProperties are those that a stored or exported cell has for the program's sake.
var ownProperties = []string{"alive", "board", "coordinate", "key", "number", "outline", "state", "wasAlive", "x", "y", ImmuneAttribute}

var attributeSyntax = lazy.Regexp(`^[\pL_][\pL\pN_-]*$`)

// CheckAttribute refuses a name under which a cell cannot keep a number.
func CheckAttribute(name string) error {
	const longest = 64
	switch {
	case len(name) > longest || !attributeSyntax().MatchString(name):
		return fmt.Errorf("%.40q cannot name an attribute, which has up to %d letters, digits, '_' and '-'", name, longest)
	case slices.ContainsFunc(ownProperties, func(own string) bool { return strings.EqualFold(own, name) }):
		return fmt.Errorf("cells have a %s of their own, so that attribute needs another name", name)
	}
	return nil
}

// ParseNumber reads an attribute's value, such as 12, 0.3, 30% or 1/3.
func ParseNumber(text string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil && strings.ContainsAny(text, "%/") {
		amount, err := parseAmount(strings.ReplaceAll(text, " ", ""))
		return amount.Float(), err == nil
	}
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

// ParseLimit reads a cell's own threshold or capacity. Its error can follow the text.
func ParseLimit(rule life.Rule, text string) (float64, error) {
	limit, isNumber := ParseNumber(text)
	switch {
	case !isNumber:
		return 0, errors.New("which is not a number such as 30%, 0.3 or 1/3")
	case limit < 0:
		return 0, errors.New("which is below 0")
	case limit > HighestLimit(rule):
		return 0, errors.New("which is above 1, and a share is from 0 to 1, or from 0% to 100%")
	}
	return max(limit, 0), nil // max turns -0 into 0
}
