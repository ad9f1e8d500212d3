// Gives the cells of a trial board their states.
//
// Parameters:
//   $cells  [element id, alive] of each
// Returns: nothing
UNWIND $cells AS wanted
MATCH (cell)
WHERE elementId(cell) = wanted[0]
SET cell.alive = wanted[1]
