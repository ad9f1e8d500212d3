package graphfile

import (
	"iter"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func TestSplittingGivesTheRowsThatParsingDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(38, 3))
	pieces := []string{"a", "é7", " ", " ", "\t", ",", ";", "\n", "\u00a0", "#"}
	filled := func(rows iter.Seq2[row, error]) (all []row) {
		for r := range rows {
			if len(r.fields) > 0 {
				all = append(all, r)
			}
		}
		return all
	}
	for range 3000 {
		var text strings.Builder
		for range random.IntN(60) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		lines := strings.Split(text.String(), "\n")
		for _, separator := range []byte(separators) {
			if got, want := filled(splitRows(lines, separator)), filled(parseRows(lines, separator)); !reflect.DeepEqual(got, want) {
				t.Fatalf("%q by %q: got %+v, want %+v", text.String(), separator, got, want)
			}
		}
	}
}
