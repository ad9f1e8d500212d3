// Bloom's "Tick" phrase: tick.cypher, together with what the program would do
// around it, but with no cross-check.
//
// Parameters:
//   $board  the board's name
// Returns: one row per cell, so that the scene redraws: cell
MATCH (board:LifeBoard {name: $board})
SET board.lock = true
REMOVE board.lock
WITH board
WHERE board.status = 'ready' AND board.formatVersion = 1
// Like the program, it leaves alone a board with a cell that it cannot read.
CALL (board) {
  MATCH (odd:Cell {board: board.name})
  USING INDEX SEEK odd:Cell(board, alive)
  WHERE odd.alive IS NOT NULL
  WITH odd, CASE WHEN odd.coordinate IS :: POINT NOT NULL THEN odd.coordinate END AS place
  WHERE NOT odd.alive IN [true, false]
    OR odd.alive = true AND NOT coalesce(0 <= place.x < board.width AND 0 <= place.y < board.height, false)
  RETURN count(odd) AS unreadable
}
WITH board
WHERE unreadable = 0
SET board.generation = board.generation + 1
// 'B3/S23' splits into 'B3' and 'S23', and a count is always one digit.
WITH board.name AS name, split(board.rule, '/') AS rule
MATCH (cell:Cell {board: name})
USING INDEX SEEK cell:Cell(board, alive)
WHERE cell.alive IS NOT NULL
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour {alive: true, board: name})
WHERE 'Cell' IN labels(neighbour)
WITH rule, cell, cell.alive = true AS alive, count(neighbour) AS liveNeighbours
SET cell.alive = CASE
  WHEN alive THEN rule[1] CONTAINS toString(liveNeighbours)
  ELSE rule[0] CONTAINS toString(liveNeighbours)
END
RETURN cell
