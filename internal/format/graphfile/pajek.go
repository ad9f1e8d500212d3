package graphfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/text/lazy"
)

// pajek reads a network of that program. Its nodes are numbered from 1, and may have labels.
type pajek struct {
	*reader
	section string
	nodes   int
	// row is the last of a matrix that has been read.
	row int
}

func (r *reader) readPajek() error {
	r.usualKey = "label"
	return r.eachLine((&pajek{reader: r}).take)
}

var pajekField = lazy.Regexp(`"(?:[^"\\]|\\.)*"|"[^"]*"|[^\s\x{a0}]+`)

func (p *pajek) take(text string) error {
	if isComment(text) {
		return nil
	}
	fields := pajekField().FindAllString(text, maxAttributes+1)
	switch {
	case len(fields) > maxAttributes:
		return errTooWide
	case text[0] == '*':
		return p.begin(strings.ToLower(fields[0][1:]), fields[1:])
	}
	direction := graphbuild.OneWay
	if strings.HasPrefix(p.section, "edges") {
		direction = graphbuild.Mutual
	}
	switch p.section {
	case "vertices":
		return p.vertex(fields)
	case "arcs", "edges":
		if len(fields) < 2 {
			return life.Invalidf("this edge has only one end; correct it")
		}
		return p.join(fields[0], fields[1], direction, fields[2:])
	case "arcslist", "edgeslist":
		for _, target := range fields[1:] {
			if err := p.join(fields[0], target, direction, nil); err != nil {
				return err
			}
		}
	case "matrix":
		return p.matrixRow(fields)
	}
	return nil
}

func (p *pajek) begin(section string, arguments []string) (err error) {
	switch {
	case section == "vertices" && p.section == "table": // that of a partition or a vector
		return nil
	case section == "vertices" && p.nodes > 0:
		return errSecondGraph
	case section == "vertices":
		if p.nodes, err = strconv.Atoi(append(arguments, "")[0]); err != nil || p.nodes < 0 {
			return life.Invalidf("*Vertices must be followed by their number; add it")
		}
		if err := life.CheckGraphSize(float64(p.nodes), 0, p.Limit); err != nil {
			return err
		}
		p.Numbered(1, p.nodes)
	case section == "partition", section == "vector", section == "permutation", section == "cluster":
		section = "table"
	case !slices.Contains([]string{"network", "arcs", "edges", "arcslist", "edgeslist", "matrix"}, section):
		return life.Invalidf("the section *%.20s is unknown; remove it", section)
	}
	p.section, p.row = section, 0
	return nil
}

func (p *pajek) check(number string) error {
	if _, found := p.Number(number); !found {
		return life.Invalidf("%.40q is no vertex from 1 to %d; correct it", number, p.nodes)
	}
	return nil
}

func (p *pajek) vertex(fields []string) error {
	if err := p.check(fields[0]); err != nil || len(fields) == 1 {
		return err
	}
	return p.node(fields[0], attributes{{"label", unquote(fields[1])}})
}

func (p *pajek) join(source, target string, direction graphbuild.Direction, more []string) error {
	if err := cmp.Or(p.check(source), p.check(target)); err != nil {
		return err
	}
	if len(more) > 0 && !isNumber(more[0]) && len(more)%2 == 0 { // pairs such as "c Blue", with no weight before them
		more = nil
	}
	return p.edge(source, target, direction, p.onlyValue(more))
}

func (p *pajek) matrixRow(fields []string) error {
	p.row++
	if len(fields) != p.nodes {
		return life.Invalidf("this row of the matrix should have %d numbers; correct it", p.nodes)
	}
	for column, text := range fields {
		if value, err := strconv.ParseFloat(text, 64); err == nil && value == 0 {
			continue
		}
		if err := p.join(strconv.Itoa(p.row), strconv.Itoa(column+1), graphbuild.OneWay, []string{text}); err != nil {
			return err
		}
	}
	return nil
}

var quotedEscapes = strings.NewReplacer(`\"`, `"`, "\\\n", "")

// unquote reads a name as Pajek writes it.
func unquote(name string) string {
	if len(name) < 2 || name[0] != '"' || name[len(name)-1] != '"' {
		return name
	}
	return quotedEscapes.Replace(name[1 : len(name)-1])
}
