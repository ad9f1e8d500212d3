// One generation of Larger than Life. What is larger is the graph: under Bosco's rule
// setup_neighbours.cypher has given each cell 120 neighbours. The tick only counts them.
//
// Parameters:
//   $board     the board's name
//   $birth     the counts of live neighbours on which an empty cell is born: [34, ..., 45]
//   $survival  those on which a live cell survives, not counting itself: [33, ..., 57]
//   $states    how many there are: 2, or more if cells fade as in tick_generations.cypher
// Returns: nothing
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, alive)
WHERE cell.alive IS NOT NULL
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour {alive: true, board: $board})
WHERE 'Cell' IN labels(neighbour)
WITH cell, CASE WHEN cell.alive THEN 1 ELSE coalesce(cell.state, 0) END AS state, count(neighbour) AS liveNeighbours
WITH cell, state, CASE
  WHEN state = 0 THEN CASE WHEN $birth[0] <= liveNeighbours <= $birth[-1] THEN 1 ELSE 0 END
  WHEN state = 1 AND $survival[0] <= liveNeighbours <= $survival[-1] THEN 1
  ELSE (state + 1) % $states
END AS next
WHERE next <> state
// A board of two states has only alive.
SET cell.alive = next = 1, cell.state = CASE WHEN $states > 2 THEN next END,
  cell.wasAlive = CASE WHEN $states > 2 THEN next = 1 END
