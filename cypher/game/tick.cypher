// The classic tick: one generation, by asking every cell about its neighbours.
// Its cost follows the board's area. Compare tick_sparse.cypher.
//
// Parameters:
//   $board     the board's name
//   $birth     the counts of live neighbours on which a dead cell is born: [3]
//   $survival  the counts on which a live cell survives: [2, 3]
// Returns: nothing
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, alive)
// An index on two properties is used only when the query mentions both.
WHERE cell.alive IS NOT NULL
// OPTIONAL keeps the cells that have no live neighbour.
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour {alive: true, board: $board})
// With :Cell in the pattern, the planner might look each neighbour up in the index.
WHERE 'Cell' IN labels(neighbour)
// count(neighbour) is 0 for a cell with none, where count(*) would be 1.
WITH cell, cell.alive AS alive, count(neighbour) AS liveNeighbours
WITH cell, alive, CASE
  WHEN alive THEN liveNeighbours IN $survival
  ELSE liveNeighbours IN $birth
END AS lives
WHERE lives <> alive
// A clause never sees a later clause's writes, so all cells change at once.
SET cell.alive = lives
