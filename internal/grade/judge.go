package grade

import (
	"context"
	"fmt"

	"gol-neo4j/internal/engine/neo4j/tick"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
)

// tickMarker wants the next generation, as the in-memory engine has it, and no other change.
type tickMarker struct{ *Exam }

func (m tickMarker) mark(_ context.Context, _ *sandbox, result *effect, trial *Trial) error {
	size := trial.Before.Extent().Size
	states := make([]life.State, size.Area())
	trial.unreadable = map[life.Cell]string{}
	for position, id := range result.cells {
		now, exists := result.after[id]
		value := now.properties[result.judged]
		var readable bool
		if states[position], readable = stateOf(value, trial.Before.Rule); exists && !readable {
			trial.unreadable[size.CellAt(position)] = cyphertext.Literal(value)
		}
	}
	trial.Expected, trial.Got = m.expects(trial.Before), life.BitmapOf(size, states)
	trial.judged, trial.verdict = result.judged, result.harm
	return nil
}

func (m tickMarker) expects(board life.Snapshot) life.Cells {
	reference := m.Reference(board)
	reference.Step(1)
	return reference.Cells()
}

func stateOf(value any, rule life.Rule) (_ life.State, ok bool) {
	if rule.States() > 2 {
		number, isWhole := value.(int64)
		if !isWhole || number < 0 || number >= int64(rule.States()) {
			return 0, false
		}
		return life.State(number), true
	}
	if value == true {
		return 1, true
	}
	return 0, value == false
}

func (m tickMarker) praise() string {
	return fmt.Sprintf("it follows %s %s", m.boards.measured.Rule, m.Space.tested(m.Rule))
}

func (m tickMarker) baselines() map[string]*script {
	scripts := map[string]*script{}
	for _, strategy := range []tick.Strategy{tick.Classic, tick.Sparse, tick.Dense} {
		if strategy.Check(m.Rule) == nil {
			statement := strategy.Statement(m.boards.measured)
			scripts[string(statement)] = &script{
				statements: []cyphertext.Statement{{Text: statement.Text()}},
				params:     bolt.Params{},
				scoped:     true,
				trusted:    true,
			}
		}
	}
	return scripts
}
