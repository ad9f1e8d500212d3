// One generation of a Hensel or MAP rule, which asks where the live neighbours lie.
// Each direction has a bit, so their sum tells the whole arrangement:
//
//   128   1   2
//    64   .   4       B2a is two that touch: 3, 6, 12, 24, 48, 96, 129 or 192
//    32  16   8
//
// Parameters:
//   $board     the board's name
//   $birth     the arrangements on which an empty cell is born
//   $survival  those on which a live cell survives
//   $compass   what a live neighbour adds, by its offset: {`0,-1`: 1, `1,-1`: 2, `1,0`: 4, ...}.
//     Across the edge of a torus, the same direction has a longer offset
//   $states    how many there are: 2, or more if cells fade as in tick_generations.cypher
// Returns: nothing
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, alive)
WHERE cell.alive IS NOT NULL
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour {alive: true, board: $board})
WHERE 'Cell' IN labels(neighbour)
// On a tiny torus one neighbour has several relationships, and the bits of them all.
WITH cell, CASE WHEN cell.alive THEN 1 ELSE coalesce(cell.state, 0) END AS state, sum(DISTINCT
  $compass[toInteger(neighbour.coordinate.x - cell.coordinate.x) + ',' + toInteger(neighbour.coordinate.y - cell.coordinate.y)]
) AS arrangement
WITH cell, state, CASE
  WHEN state = 0 THEN CASE WHEN arrangement IN $birth THEN 1 ELSE 0 END
  WHEN state = 1 AND arrangement IN $survival THEN 1
  ELSE (state + 1) % $states
END AS next
WHERE next <> state
// A board of two states has only alive.
SET cell.alive = next = 1, cell.state = CASE WHEN $states > 2 THEN next END,
  cell.wasAlive = CASE WHEN $states > 2 THEN next = 1 END
