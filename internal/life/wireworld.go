package life

// WireWorld is Brian Silverman's [Rule]. An electron's head (1) becomes its tail (2)
// and then wire (3), which becomes a head beside one or two others.
type WireWorld struct{}

func (WireWorld) String() string { return "WireWorld" }

// States counts empty ground too.
func (WireWorld) States() int { return 4 }

// Directions are all eight.
func (WireWorld) Directions() []Cell { return Moore.Directions() }

// OnGrid is the rule itself.
func (w WireWorld) OnGrid() (Rule, error) { return w, nil }

// BornFromNothing is false.
func (WireWorld) BornFromNothing() bool { return false }

// Transition has wire as the state in which a cell can come alive.
func (WireWorld) Transition() Transition {
	return Transition{Birth: CountsOf(1, 2), Resting: 3, After: []State{0, 2, 3, 3}}
}

// Suits takes any space.
func (WireWorld) Suits(Space, Limit) error { return nil }
