package rules

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"

	"gol-neo4j/internal/text/lazy"
)

// henselLetters gives one arrangement of each of Alan Hensel's letters, by count. Those
// of 5 to 7 neighbours are the complements of 3 to 1.
var henselLetters = [5]map[rune]uint8{
	1: {'c': 2, 'e': 1},
	2: {'a': 3, 'c': 10, 'e': 5, 'i': 17, 'k': 9, 'n': 34},
	3: {'a': 7, 'c': 42, 'e': 21, 'i': 14, 'j': 13, 'k': 37, 'n': 11, 'q': 35, 'r': 19, 'y': 41},
	4: {'a': 15, 'c': 170, 'e': 85, 'i': 27, 'j': 53, 'k': 45, 'n': 46, 'q': 39, 'r': 23, 't': 57, 'w': 54, 'y': 43, 'z': 51},
}

// lettersOf lists the letters of a count from 0 to 8. Those two have one arrangement each, and no letter.
func lettersOf(count int) string {
	return string(slices.Sorted(maps.Keys(henselLetters[min(count, 8-count)])))
}

// arrangements lists a letter's turns and mirror images.
func arrangements(count int, letter rune) (all []int) {
	mask := henselLetters[min(count, 8-count)][letter]
	if count > 4 {
		mask = ^mask
	}
	for turn := 0; turn < 8; turn += 2 {
		all = append(all, int(bits.RotateLeft8(mask, turn)), int(bits.RotateLeft8(bits.Reverse8(mask), turn+1)))
	}
	return all
}

var henselTerm = lazy.Regexp(`(\d)(-?)([a-z]*)`)

// parseHensel reads one side of a rule, such as 2-a3, and also spells it as Golly does.
func parseHensel(side string) (_ Counts, spelling string, err error) {
	chosen, err := chosenLetters(side)
	if err != nil {
		return Counts{}, "", err
	}
	var masks []int
	for _, count := range slices.Sorted(maps.Keys(chosen)) {
		switch count {
		case 0:
			masks = append(masks, 0)
		case 8:
			masks = append(masks, 255)
		}
		for _, letter := range chosen[count] {
			masks = append(masks, arrangements(count, letter)...)
		}
		spelling += spellTerm(count, chosen[count])
	}
	return CountsOf(masks...), spelling, nil
}

// chosenLetters gives the letters that a side has for each count that it names.
func chosenLetters(side string) (map[int]string, error) {
	chosen := map[int]string{}
	for _, term := range henselTerm().FindAllStringSubmatch(side, -1) {
		count, minus, letters := int(term[1][0]-'0'), term[2] != "", term[3]
		all := lettersOf(min(count, 8))
		_, given := chosen[count]
		switch {
		case count > 8 || without(letters, all) != "":
			return nil, fmt.Errorf("%s names no arrangement of neighbours; the letters for %d are %q", term[0], min(count, 8), all)
		// S2-3 is the same whether it is read as a range or as two counts.
		case minus && letters == "" && !strings.HasSuffix(side, fmt.Sprintf("%d-%d", count, count+1)):
			return nil, fmt.Errorf("the minus in %s is followed by no letter; write a range of counts with two dots, as in S2..12", side)
		case given:
			return nil, fmt.Errorf("the count %d is given twice in %s; give it once, with all of its letters", count, side)
		case minus || letters == "":
			chosen[count] = without(all, letters)
		default:
			chosen[count] = without(all, without(all, letters)) // which puts them in order
		}
	}
	if strings.Join(henselTerm().FindAllString(side, -1), "") != side {
		return nil, fmt.Errorf("%s is not a list of counts with letters; write it like 2-a3ce", side)
	}
	return chosen, nil
}

// spellTerm lists a count's letters or, if that is shorter, those that it lacks.
func spellTerm(count int, letters string) string {
	lacking := without(lettersOf(count), letters)
	switch {
	case lacking == "":
		return fmt.Sprint(count)
	case letters == "":
		return ""
	case len(letters) > len(lacking)+1:
		return fmt.Sprint(count, "-", lacking)
	}
	return fmt.Sprint(count, letters)
}

func without(letters, unwanted string) string {
	return strings.Map(func(letter rune) rune {
		if strings.ContainsRune(unwanted, letter) {
			return -1
		}
		return letter
	}, letters)
}
