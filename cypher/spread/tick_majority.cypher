// Majority: a cell takes the state that holds more than half of its neighbours' weight,
// and on a tie it stays. Only a live cell, or one beside a live one, can change.
//
// Parameters:
//   $board        the board's name
//   $immunity     whether a cell can be immune, as only a graph's can
//   $weighted     whether the relationships have weights
//   $tie          just under 1, so that 0.1 and 0.7 come to 0.8 in any order
//   $generations  how many to advance
// Returns: nothing
UNWIND range(1, $generations) AS generation
CALL (generation) {
  MATCH (source:Cell {board: $board, alive: true})
  USING INDEX SEEK source:Cell(board, alive)
  CALL (source) {
    RETURN source AS cell
    UNION ALL
    MATCH (source)-[:NEIGHBOUR_OF]-(cell)
    RETURN cell
  }
  WITH DISTINCT cell
  WHERE cell.board = $board AND 'Cell' IN labels(cell)
  MATCH (cell)-[edge:NEIGHBOUR_OF]-(neighbour)
  WHERE neighbour.board = $board AND 'Cell' IN labels(neighbour)
  WITH cell, neighbour, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
  // Means have the same ratio as sums, and neither overflow nor drift at a large hub.
  WITH cell, avg(CASE WHEN neighbour.alive THEN weight ELSE 0 END) AS live, avg(CASE WHEN neighbour.alive THEN 0 ELSE weight END) AS dead
  WITH cell, CASE WHEN cell.alive THEN live >= dead * $tie ELSE live * $tie > dead END AS lives
  WHERE lives <> cell.alive AND NOT (lives AND $immunity AND coalesce(cell.immune, false))
  SET cell.alive = lives
}
