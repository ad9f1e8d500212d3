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
WHERE board.status = 'ready' AND board.formatVersion IN [1, 2] AND NOT coalesce(board.recording, false)
  AND board.topology =~ 'graph|[PTKCS][0-9].*' AND board.rule =~ 'B[0-9,.+]*/S[0-9,.+]*[HV]?'
// Like the program, it leaves alone a board with a cell that it cannot read.
CALL (board) {
  MATCH (odd:Cell {board: board.name})
  USING INDEX SEEK odd:Cell(board, alive)
  WHERE odd.alive IS NOT NULL
  WITH odd, CASE WHEN odd.coordinate IS :: POINT NOT NULL THEN odd.coordinate END AS place
  WHERE NOT odd.alive IN [true, false]
    OR odd.alive = true AND NOT coalesce(0 <= place.x < board.width AND 0 <= place.y < board.height,
      board.topology = 'graph' AND place IS NOT NULL)
  RETURN count(odd) AS unreadable
}
WITH board
WHERE unreadable = 0
SET board.generation = board.generation + 1
// 'B3/S2..4,9+' becomes the ranges [[3, 3]] and [[2, 4], [9, Infinity]]. Plain digits are a count each.
WITH board.name AS name, [side IN split(replace(replace(board.rule, 'H', ''), 'V', ''), '/') | substring(side, 1)] AS sides
WITH name, [side IN sides | [part IN split(side, CASE WHEN side =~ '[0-9]*' THEN '' ELSE ',' END) WHERE part <> '' | [
  toInteger(split(replace(part, '+', ''), '..')[0]),
  CASE WHEN part ENDS WITH '+' THEN Infinity ELSE toInteger(split(part, '..')[-1]) END
]]] AS rule
MATCH (cell:Cell {board: name})
USING INDEX SEEK cell:Cell(board, alive)
WHERE cell.alive IS NOT NULL
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour {alive: true, board: name})
WHERE 'Cell' IN labels(neighbour)
WITH rule, cell, cell.alive = true AS alive, count(neighbour) AS liveNeighbours
SET cell.alive = CASE
  WHEN alive THEN any(counts IN rule[1] WHERE counts[0] <= liveNeighbours <= counts[1])
  ELSE any(counts IN rule[0] WHERE counts[0] <= liveNeighbours <= counts[1])
END
RETURN cell
