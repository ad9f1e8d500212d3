package spread

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/english"
)

// A Heading says what an answer is about.
type Heading struct {
	Terms      `json:"-"`
	Rule       string `json:"rule"`
	Nodes      int    `json:"nodes"`
	Edges      int    `json:"edges"`
	Runs       int    `json:"runs"`
	RandomSeed uint64 `json:"randomSeed"`
}

func (q Question) heading(edges *life.Adjacency) Heading {
	return Heading{termsOf(q.Board), q.Board.Describe().Rule, edges.Cells(), len(edges.Edges()), q.Runs, q.RandomSeed}
}

// Report is the answer to a [Question].
type Report struct {
	Heading
	// Seeds are keys. They are there only if all runs share them.
	Seeds []any `json:"seeds,omitempty"`
	// Sizes are how many cells each run reached, seeds included.
	Sizes   []int32 `json:"sizes"`
	Reached Reach   `json:"reached"`
	// WithoutImmunity is how far the same draws would have reached, if any cell is immune.
	WithoutImmunity *Reach  `json:"withoutImmunity,omitempty"`
	Curve           []Point `json:"curve"`
	// Cells has every one, by position.
	Cells []Cell `json:"cells"`
	// Unfinished counts the runs that were cut short while they could still change.
	Unfinished int `json:"unfinished"`
	// MedianRun is the first run of the median size, and MedianLength the generations that it took.
	MedianRun    int   `json:"medianRun"`
	MedianLength int64 `json:"-"`

	// Of the totals, only the causes are kept.
	edges  *life.Adjacency
	totals *totals
	// causes list, for each position, the neighbours that brought it to life. They are kept only if all runs are alike.
	causes [][]int32
}

// Reach sums up the sizes. SD is the sample's standard deviation.
type Reach struct {
	Mean   float64 `json:"mean"`
	SD     float64 `json:"sd"`
	Min    int     `json:"min"`
	P5     int     `json:"p5"`
	Median int     `json:"median"`
	P95    int     `json:"p95"`
	Max    int     `json:"max"`
}

// Cell is what the runs did to one.
type Cell struct {
	Key any `json:"key"`
	// Risk is the share of the runs that reached it, and Generation the mean of when they did, or nil.
	Risk       float64 `json:"risk"`
	Generation any     `json:"generation"`
	// Via is the key of the neighbour that most often caused it, or nil.
	Via any `json:"via"`
}

// ReportColumns name the values of a report's rows.
func ReportColumns() []string { return []string{"key", "risk", "generation", "via"} }

// Table has a row for each cell.
func (r *Report) Table() Table {
	return Table{ReportColumns(), len(r.Cells), func(i int) []any {
		cell := r.Cells[i]
		return []any{cell.Key, cell.Risk, cell.Generation, cell.Via}
	}}
}

func newReport(q Question, edges *life.Adjacency, total *totals, sizes []int32) *Report {
	r := &Report{
		Heading: q.heading(edges),
		Sizes:   sizes, Reached: reachOf(sizes), Curve: total.curve.points(), Cells: make([]Cell, edges.Cells()),
		Unfinished: total.unfinished, edges: edges, totals: &totals{slots: total.slots, causes: total.causes},
	}
	if !q.IsRandom() {
		r.causes = total.allCauses(edges)
	}
	r.MedianRun = slices.Index(sizes, int32(r.Reached.Median))
	space, size := q.Board.Space, q.Board.Extent().Size
	if q.Soup == nil {
		for _, seed := range seedsOf(q.Board) {
			r.Seeds = append(r.Seeds, space.Key(seed))
		}
	}
	for position, source := range total.usualCauses(edges) {
		reaches := float64(total.reaches[position].runs)
		cell := Cell{Key: space.Key(size.CellAt(position)), Risk: reaches / float64(q.Runs)}
		if reaches > 0 {
			cell.Generation = float64(total.reaches[position].generations) / reaches
		}
		if source != noSource {
			cell.Via = space.Key(size.CellAt(int(source)))
		}
		r.Cells[position] = cell
	}
	return r
}

func reachOf(sizes []int32) Reach {
	runs := histogram{}
	for _, size := range sizes {
		runs[size]++
	}
	mean, squares := runs.band().Mean, 0.0
	for _, size := range sizes {
		squares += (float64(size) - mean) * (float64(size) - mean)
	}
	at := runs.percentiles(0, 5, 50, 95, 100)
	return Reach{mean, math.Sqrt(squares / float64(max(1, len(sizes)-1))), at[0], at[1], at[2], at[3], at[4]}
}

// MostAtRisk lists up to so many cells, the likeliest first and then the earliest. It leaves out those that only ever start a run.
func (r *Report) MostAtRisk(most int) (cells []Cell) {
	riskier := func(a, b Cell) int {
		return cmp.Or(cmp.Compare(b.Risk, a.Risk), cmp.Compare(a.Generation.(float64), b.Generation.(float64)))
	}
	for _, cell := range r.Cells {
		if cell.Risk == 0 || cell.Generation == 0.0 || len(cells) == most && riskier(cell, cells[most-1]) >= 0 {
			continue
		}
		after := sort.Search(len(cells), func(i int) bool { return riskier(cell, cells[i]) < 0 })
		cells = slices.Insert(cells, after, cell)[:min(len(cells)+1, most)]
	}
	return cells
}

// String says how far the runs reached, in one sentence.
func (r *Report) String() string {
	text := r.CutShort(r.Unfinished, r.Runs, int64(len(r.Curve)-1)) + r.reach()
	if without := r.WithoutImmunity; without != nil {
		text += fmt.Sprintf("; with no immunity it would be %s", Rounded(without.Mean))
		if r.Runs > 1 {
			text += " on average"
		}
	}
	return text
}

func (r *Report) reach() string {
	share := fmt.Sprintf("of %s (%s)", english.Count(r.Nodes, r.Cell), Percent(r.Reached.Mean/float64(r.Nodes)))
	if r.Runs == 1 {
		return fmt.Sprintf("it reaches %s %s in %s", english.Thousands(r.Reached.Min), share, english.Count(r.MedianLength, r.Generation))
	}
	return fmt.Sprintf("%s reach %s %s on average; nine in ten reach %s to %s, and the median is %s",
		english.Count(r.Runs, "run"), Rounded(r.Reached.Mean), share,
		english.Thousands(r.Reached.P5), english.Thousands(r.Reached.P95), english.Thousands(r.Reached.Median))
}
