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
SET board.generation = board.generation + 1
// 'B3/S23' splits into 'B3' and 'S23', and a count is always one digit.
WITH board.name AS name, split(board.rule, '/') AS rule
MATCH (cell:Cell {board: name})
USING INDEX SEEK cell:Cell(board, alive)
WHERE cell.alive IS NOT NULL
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour {alive: true, board: name})
WITH rule, cell, cell.alive = true AS alive, count(neighbour) AS liveNeighbours
SET cell.alive = CASE
  WHEN alive THEN rule[1] CONTAINS toString(liveNeighbours)
  ELSE rule[0] CONTAINS toString(liveNeighbours)
END
RETURN cell
