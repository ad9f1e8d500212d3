// Gives some cells of a trial board their states.
//
// Parameters:
//   $cells  [element id, alive, state] of each. Under a rule of two states, the state is null
// Returns: nothing
UNWIND $cells AS wanted
MATCH (cell)
WHERE elementId(cell) = wanted[0]
SET cell.alive = wanted[1], cell.state = wanted[2], cell.wasAlive = wanted[2] = 1
