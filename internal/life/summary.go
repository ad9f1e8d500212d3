package life

// Summary describes a board without its cells. Rule and Topology stay text, as
// a board of another format version may hold anything there.
type Summary struct {
	Board         string `json:"board"`
	Width         int    `json:"width"`
	Height        int    `json:"height"`
	Rule          string `json:"rule"`
	Topology      string `json:"topology"`
	Generation    int64  `json:"generation"`
	Population    int    `json:"population"`
	Status        string `json:"status"`
	FormatVersion int    `json:"formatVersion"`
	// A graph has these, and no width or height.
	Nodes    int  `json:"nodes,omitempty"`
	Edges    int  `json:"edges,omitempty"`
	Rewired  bool `json:"rewired,omitempty"`
	Directed bool `json:"directed,omitempty"`
	Weighted bool `json:"weighted,omitempty"`
}

// StatusReady is the status of a whole board.
const StatusReady = "ready"

// StatusDamaged is listed in its place if cells or relationships are missing. It is never stored.
const StatusDamaged = "damaged"

// Summary describes the board, as a whole one.
func (s Snapshot) Summary() Summary {
	d := s.Describe()
	return Summary{
		Board: s.Board, Rule: d.Rule, Topology: s.Space.String(), Status: StatusReady,
		Width: d.Width, Height: d.Height, Nodes: d.Nodes, Edges: d.Edges, Rewired: d.Rewired,
		Directed: d.Directed, Weighted: d.Weighted,
		Generation: s.Generation, Population: s.Cells.Population(),
	}
}
