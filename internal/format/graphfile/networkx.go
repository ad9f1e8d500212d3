package graphfile

import (
	"strings"

	"gol-neo4j/internal/text/lazy"
)

// NetworkX ends each line of an edge list with the edge's attributes, as in {'weight': 2}.
var (
	tailStart = lazy.Regexp(`[\s,;|]\{(?:\}$|u?['"].*\}$)`)
	tailEntry = lazy.Regexp(`['"]([^'"]*)['"]:\s*(?:np\.\w+\()?['"]?([^,})'"]*)`)
)

// cutTails takes those off the lines, if every row has one. It gives them by line, or else nil.
func cutTails(lines []string) (tails []string) {
	rows := make([]string, 0, min(len(lines), 100))
	for _, line := range lines {
		line = strings.TrimSpace(line)
		cut := len(line)
		if at := tailStart().FindStringIndex(line); at != nil {
			cut = at[0]
		} else if line != "" && !isComment(line) {
			return nil
		}
		rows, tails = append(rows, line[:cut]), append(tails, line[cut:])
	}
	copy(lines, rows)
	return tails
}

func tailValues(tail string) (values attributes) {
	for _, entry := range tailEntry().FindAllStringSubmatch(tail, -1) {
		values = append(values, attribute{entry[1], strings.TrimSuffix(entry[2], "None")})
	}
	return values
}
