package rules

import (
	"fmt"
	"math/big"
	"strings"

	"gol-neo4j/internal/text/lazy"
)

// A Share is an exact number from 0: a part of a whole, a chance, or a multiple of a weight. Its zero value is 0.
type Share struct{ exact *big.Rat }

var whole = Share{big.NewRat(1, 1)}

var shareSyntax = lazy.Regexp(`^(?P<above>-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d\d?)?)(?:(?P<percent>%)|/(?P<below>\d+))?$`)

// parseShare reads 30%, 0.3 or 1/3.
func parseShare(text string) (Share, error) {
	share, err := parseAmount(text)
	if err == nil && share.exact.Cmp(whole.exact) > 0 {
		err = outOfRange(text)
	}
	return share, err
}

func outOfRange(text string) error {
	return fmt.Errorf("%s is not from 0 to 1, or from 0%% to 100%%", text)
}

// parseAmount is [parseShare] with no upper limit.
func parseAmount(text string) (Share, error) {
	const longest = 120
	parts := namedGroups(shareSyntax(), text)
	if parts == nil || len(text) > longest {
		return Share{}, fmt.Errorf("%.40q is not a number such as 30%%, 0.3 or 1/3", text)
	}
	exact, _ := new(big.Rat).SetString(parts["above"]) // the syntax admits only numbers
	below := big.NewRat(1, 1)
	switch {
	case parts["percent"] != "":
		below.SetInt64(100)
	case parts["below"] != "":
		below.SetString(parts["below"])
	}
	if below.Sign() == 0 || exact.Sign() < 0 {
		return Share{}, outOfRange(text)
	}
	share := Share{exact.Quo(exact, below)}
	if len(share.String()) > longest { // or it could be stored, and never read again
		return Share{}, fmt.Errorf("%.40s has too many digits", text)
	}
	return share, nil
}

func (s Share) isWhole() bool { return s.fraction().Cmp(whole.exact) == 0 }

func (s Share) fraction() *big.Rat {
	if s.exact == nil {
		return new(big.Rat)
	}
	return s.exact
}

// String is a decimal if there is an exact one, and else a fraction in its lowest terms.
func (s Share) String() string {
	if decimals, isExact := s.fraction().FloatPrec(); isExact {
		return s.fraction().FloatString(decimals)
	}
	return s.fraction().String()
}

// Float is the nearest floating-point number.
func (s Share) Float() float64 {
	nearest, _ := s.fraction().Float64()
	return nearest
}

// percent writes a part of a whole with enough digits to show a near miss.
func percent(part float64) string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.2f", 100*part), "0"), ".") + "%"
}
