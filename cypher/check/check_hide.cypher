// Hides every Cell from the rest of this transaction, so that a statement over all
// cells meets only the trial board's. Other transactions see no change.
//
// Parameters: none
// Returns: nothing
MATCH (cell:Cell)
// Clients that lock in one order queue up, and never deadlock.
WITH cell ORDER BY cell
REMOVE cell:Cell
