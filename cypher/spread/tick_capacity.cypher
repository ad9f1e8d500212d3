// Capacity: a dead cell is born once its live neighbours weigh enough, as a bank fails once
// its losses reach its capital. A live one stays so.
//
// Parameters:
//   $board        the board's name
//   $capacity     the weight that is enough
//   $attribute    the property in which each cell has a capacity of its own instead, or null
//   $immunity     whether a cell can be immune, as only a graph's can
//   $weighted     whether the relationships have weights
//   $tie          just under 1, so that 0.1 and 0.7 come to 0.8 in any order
//   $generations  how many to advance
// Returns: nothing
UNWIND range(1, $generations) AS generation
CALL (generation) {
  MATCH (source:Cell {board: $board, alive: true})
  USING INDEX SEEK source:Cell(board, alive)
  MATCH (source)-[edge:NEIGHBOUR_OF]-(cell)
  WITH cell, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
  // A mean does not drift at a large hub, as a sum would.
  WITH cell, avg(weight) * count(*) AS load
  WHERE cell.alive = false AND cell.board = $board AND 'Cell' IN labels(cell)
    AND NOT ($immunity AND coalesce(cell.immune, false))
    AND load > 0 AND load >= coalesce(cell[$attribute], $capacity) * $tie
  SET cell.alive = true
}
