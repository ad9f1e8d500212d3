// The heart of Bloom's "Tick" phrase: tick.cypher, for any Life-like rule that the board has.
// bloom_lock_life.cypher and bloom_remember.cypher come before it, and bloom_advance.cypher after.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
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
