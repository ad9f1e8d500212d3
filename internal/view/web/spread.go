package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spread"
	"gol-neo4j/internal/text/english"
	"gol-neo4j/internal/view/curve"
)

const (
	mostListed = 200
	// mostColoured is the largest board for which the page is sent something about each cell.
	mostColoured = 250_000
)

// spreadAnswer is what the command spread would say of a board. Its files come with it, so
// that they are of the same runs, and cost no second wait.
type spreadAnswer struct {
	Summary string      `json:"summary"`
	Table   spreadTable `json:"table"`
	Risks   *riskMap    `json:"risks,omitempty"`
}

// spreadTable has the first of its rows as text, each about one cell.
type spreadTable struct {
	Name    string     `json:"name"`
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`
	Cells   [][2]int   `json:"cells"`
	CSV     string     `json:"csv"`
}

type riskMap struct {
	Runs  int            `json:"runs"`
	Curve []spread.Point `json:"curve"`
	Terms spread.Terms   `json:"terms"`
	Plot  []byte         `json:"plot"`
	// These go by position.
	Percents []byte  `json:"percents"`
	Routes   []int32 `json:"routes"`
}

// analyseSpread starts from the board's seeds, or from the cell that the request names. With
// no seed, or with ?each, it ranks every cell as the only one.
func (s *Server) analyseSpread(r *http.Request, board life.Snapshot) (any, error) {
	question := spread.Question{Board: board, RandomSeed: board.RandomSeed, Reference: s.Runner.Reference}.WithUsualLimits()
	question.Board.Generation = 0
	var opening string
	switch query := r.URL.Query(); {
	case query.Has("each"):
		return rankSeeds(r.Context(), question)
	case query.Has("cell"):
		seed, err := cellIn(r, board.Space)
		if err != nil {
			return nil, err
		}
		question.Board, opening = spread.WithOnly(board, []life.Cell{seed}), fmt.Sprintf("from %s alone, ", board.Space.Label(seed))
	}
	report, err := question.Run(r.Context())
	if errors.Is(err, spread.ErrNoSeed) {
		return rankSeeds(r.Context(), question)
	} else if err != nil {
		return nil, err
	}
	answer := spreadAnswer{Summary: opening + report.String()}
	if len(report.Cells) > mostColoured {
		answer.Summary += fmt.Sprintf("; a board of over %s cells is not coloured", english.Thousands(mostColoured))
	}
	answer.Table = newSpreadTable("risk", report.Table(), report.Cell, "risk", report.Generation, "via")
	for _, cell := range report.MostAtRisk(mostListed) {
		answer.Table.add(board, cell.Key, spread.Percent(cell.Risk), spread.Rounded(cell.Generation.(float64)), spread.KeyText(cell.Via))
	}
	answer.Risks, err = mapRisks(report)
	return answer, err
}

func rankSeeds(ctx context.Context, question spread.Question) (any, error) {
	ranking, err := question.Each(ctx)
	if err != nil {
		return nil, err
	}
	answer := spreadAnswer{
		Summary: ranking.CutShort(ranking.Unfinished, ranking.Runs*len(ranking.Each), question.Generations) + ranking.String(),
	}
	answer.Table = newSpreadTable("reach", ranking.Table(), ranking.Cell, "reach", "95th percentile")
	for _, seed := range ranking.Each[:min(len(ranking.Each), mostListed)] {
		answer.Table.add(question.Board, seed.Key, spread.Rounded(seed.Reach), english.Thousands(seed.P95))
	}
	return answer, nil
}

func newSpreadTable(name string, whole spread.Table, columns ...string) spreadTable {
	var csv strings.Builder
	_ = whole.WriteCSV(&csv) // a builder takes any write
	return spreadTable{Name: name, Columns: columns, Rows: [][]string{}, CSV: csv.String()}
}

func (t *spreadTable) add(board life.Snapshot, key any, values ...string) {
	cell, _ := board.Space.Find(spread.KeyText(key)) // the key is the board's own
	t.Cells = append(t.Cells, [2]int{cell.X, cell.Y})
	t.Rows = append(t.Rows, append([]string{spread.KeyText(key)}, values...))
}

func mapRisks(report *spread.Report) (*riskMap, error) {
	var plot bytes.Buffer
	err := curve.Plot(&plot, "png", report)
	risks := &riskMap{
		Runs:     report.Runs,
		Curve:    report.Curve,
		Terms:    report.Terms,
		Plot:     plot.Bytes(),
		Percents: []byte{},
		Routes:   []int32{},
	}
	if len(report.Cells) <= mostColoured {
		risks.Routes = report.Routes()
		for _, cell := range report.Cells {
			risks.Percents = append(risks.Percents, byte(math.Round(100*cell.Risk)))
		}
	}
	return risks, err
}
