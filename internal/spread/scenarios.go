package spread

import (
	"context"

	"gol-neo4j/internal/wait"
)

// A Comparison has the answers to questions that differ in their rule alone.
type Comparison struct {
	Scenarios []*Report `json:"scenarios"`
}

// Compare runs each question in turn.
func Compare(ctx context.Context, questions []Question) (*Comparison, error) {
	c := &Comparison{}
	for i, q := range questions {
		report, err := q.Run(wait.Part(ctx, i, len(questions)))
		if err != nil {
			return nil, err
		}
		c.Scenarios = append(c.Scenarios, report)
	}
	return c, nil
}

// ComparisonColumns name the values of a comparison's rows.
func ComparisonColumns() []string { return []string{"rule", "mean", "p5", "median", "p95"} }

// Table has a row for each scenario.
func (c *Comparison) Table() Table {
	return Table{ComparisonColumns(), len(c.Scenarios), func(i int) []any {
		reached := c.Scenarios[i].Reached
		return []any{c.Scenarios[i].Rule, reached.Mean, reached.P5, reached.Median, reached.P95}
	}}
}
