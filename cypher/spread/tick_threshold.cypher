// Watts's threshold: a dead cell is born once its live neighbours hold enough of the
// weight, and a live one stays so. Only a cell beside a live one has to be weighed.
//
// Parameters:
//   $board        the board's name
//   $share        the threshold, such as 0.3
//   $rest         what that leaves of the whole: 0.7
//   $attribute    the property in which each cell has a threshold of its own instead, or null
//   $immunity     whether a cell can be immune, as only a graph's can
//   $weighted     whether the relationships have weights
//   $tie          just under 1, so that 0.1 and 0.7 come to 0.8 in any order
//   $generations  how many to advance
// Returns: nothing
UNWIND range(1, $generations) AS generation
CALL (generation) {
  MATCH (source:Cell {board: $board, alive: true})
  USING INDEX SEEK source:Cell(board, alive)
  MATCH (source)-[:NEIGHBOUR_OF]-(cell)
  WITH DISTINCT cell
  WHERE cell.alive = false AND cell.board = $board AND 'Cell' IN labels(cell)
    AND NOT ($immunity AND coalesce(cell.immune, false))
  MATCH (cell)-[edge:NEIGHBOUR_OF]-(neighbour)
  WHERE neighbour.board = $board AND 'Cell' IN labels(neighbour)
  WITH cell, neighbour, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
  // Means have the same ratio as sums, and neither overflow nor drift at a large hub.
  WITH cell, avg(CASE WHEN neighbour.alive THEN weight ELSE 0 END) AS live, avg(CASE WHEN neighbour.alive THEN 0 ELSE weight END) AS dead
  WHERE live > 0 AND live * coalesce(1 - cell[$attribute], $rest) >= dead * coalesce(cell[$attribute], $share) * $tie
  SET cell.alive = true
}
