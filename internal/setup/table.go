package setup

import (
	"path/filepath"
	"strings"

	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/format/rulefile"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/lazy"
)

// ruleFile parts a path, which may have a colon of its own, from the grid after it.
var ruleFile = lazy.Regexp(`(?i)^(.+\.rule)(:[^/\\]*)?$`)

// openTable reads the rule, if it is a table. A name that only a pattern's own file or zip knows is left for [Request.takeTableOf].
func (r Request) openTable(from Sources) (_ Request, err error) {
	name, suffix, hasGrid := rules.CutGrid(r.Rule)
	file := ruleFile().FindStringSubmatch(r.Rule)
	if file != nil {
		name = file[1]
		suffix, hasGrid = strings.CutPrefix(file[2], ":")
	}
	_, unknown := rules.Parse(name)
	switch {
	case name == "" || unknown == nil:
		return r, nil
	case file != nil && from.Stdin != nil:
		r.table, err = rulefile.Open(name)
		r.namesFile = true
	default:
		if len(r.Patterns) > 0 && from.Stdin != nil {
			from.Tables.Beside = filepath.Dir(r.Patterns[0])
		}
		r.table, err = from.Tables.Find(strings.TrimSuffix(name, ".rule"))
	}
	if r.table != nil {
		if r.Rule = r.table.Name; hasGrid {
			r.Rule += ":" + suffix
		}
	}
	return r, err
}

// takeTableOf prefers a pattern's own table to another of its name, unless a file was named.
func (r Request) takeTableOf(p *pattern.Pattern) Request {
	name, _, _ := rules.CutGrid(r.Rule)
	if table := rules.TableOf(p.Rule); table != nil && table.Name == name && !r.namesFile {
		r.table = table
	}
	return r
}

// ruleAndGrid are those that the request names.
func (r Request) ruleAndGrid() (life.Rule, *spaces.Grid, error) {
	if r.table == nil {
		return spaces.ParseRuleAndGrid(r.Rule)
	}
	_, grid, err := spaces.ParseRuleAndGrid(strings.TrimPrefix(r.Rule, r.table.Name))
	return r.table, grid, err
}

func noTableOn(table *rules.Table, space string) error {
	return life.Unsupportedf(
		"rule %s is a table, which tells neighbours by where they lie, so it cannot run on %s; use a plane or a torus",
		table,
		space,
	)
}
