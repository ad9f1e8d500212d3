package neo4j

import (
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/server/bolt"
)

// ReceiptsKept is how many clients' latest receipts a board keeps.
const ReceiptsKept = 100

// A receipt is stored in the same transaction as a change. After a COMMIT that
// failed, it shows whether the change landed. The generation could not
// show that, since other clients move it too.
type receipt struct {
	run      string // unique to one engine
	sequence int
	revision int64 // the board's count of changes, before this one
	inDoubt  bool
}

func (r *receipt) next() { r.sequence, r.inDoubt = r.sequence+1, false }

func (r *receipt) String() string { return fmt.Sprintf("%s/%d", r.run, r.sequence) }

// file returns the board properties that record this receipt, newest last.
func (r *receipt) file(node boardNode) params {
	r.revision = node.Number("revision")
	stored, _ := node["receipts"].([]any)
	var kept []string
	for _, value := range stored {
		if text, ok := value.(string); ok && !strings.HasPrefix(text, r.run) {
			kept = append(kept, text)
		}
	}
	kept = append(kept, r.String())
	return params{"revision": r.revision + 1, "receipts": kept[max(0, len(kept)-ReceiptsKept):]}
}

// settle ends any doubt, and reports whether the doubted change landed.
func (r *receipt) settle(node boardNode) (landed bool, err error) {
	if !r.inDoubt {
		return false, nil
	}
	stored, _ := node["receipts"].([]any)
	landed = slices.Contains(stored, any(r.String()))
	if !landed && len(stored) >= ReceiptsKept && node.Number("revision")-r.revision > ReceiptsKept {
		return false, fmt.Errorf(
			"%w: so many clients have changed the board since that its receipt may have been dropped",
			bolt.ErrOutcomeUnknown,
		)
	}
	r.inDoubt = false
	return landed, nil
}
