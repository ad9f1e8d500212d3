// One generation of a Generations rule, such as Brian's Brain. A cell that does not
// survive takes some generations to fade, and cannot be born until it has.
//
// Parameters:
//   $board     the board's name
//   $birth     the counts of live neighbours on which an empty cell is born: [2]
//   $survival  the counts on which a live cell survives: []
//   $states    how many there are: 3
// Returns: nothing
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, alive)
WHERE cell.alive IS NOT NULL
// Only state 1 is alive, so the count is the same as in tick.cypher.
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour {alive: true, board: $board})
WHERE 'Cell' IN labels(neighbour)
WITH cell, coalesce(cell.state, 0) AS state, count(neighbour) AS liveNeighbours
WITH cell, state, CASE
  WHEN state = 0 THEN CASE WHEN liveNeighbours IN $birth THEN 1 ELSE 0 END
  WHEN state = 1 AND liveNeighbours IN $survival THEN 1
  ELSE (state + 1) % $states
END AS next
WHERE next <> state
// wasAlive shows later whether it was alive or state that someone set by hand.
SET cell.state = next, cell.alive = next = 1, cell.wasAlive = next = 1
