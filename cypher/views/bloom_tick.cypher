// Bloom's "Tick" phrase: tick.cypher, together with what the program would do
// around it, but with no cross-check.
//
// Parameters:
//   $board  the board's name
// Returns: one row per cell, so that the scene redraws: cell
OPTIONAL MATCH (board:LifeBoard {name: $board})
SET board.lock = true
REMOVE board.lock
WITH board, CASE
  WHEN NOT coalesce(board.status = 'ready', false) THEN 'Tick did nothing: the board is gone, or is not whole. Run gol-neo4j list'
  WHEN board.topology = 'endless'
    THEN 'Tick did nothing: only gol-neo4j can add the cells that an endless board needs. Tick there, or bound it with copy --size'
  WHEN NOT coalesce(board.formatVersion IN [1, 2] AND NOT coalesce(board.recording, false)
    AND board.topology =~ 'graph|[PTKCS][0-9].*' AND board.rule =~ 'B[0-9,.+]*/S[0-9,.+]*[HV]?', false)
    THEN 'Tick did nothing: the board has changed, so this Perspective is out of date. Write a new one with gol-neo4j bloom'
  WHEN EXISTS {
    MATCH (odd:Cell {board: $board})
    WHERE odd.coordinate IS NOT NULL
    WITH odd, CASE WHEN odd.coordinate IS :: POINT THEN odd.coordinate END AS place
    WHERE NOT coalesce(odd.alive IN [true, false], place IS NULL)
      OR odd.alive = true AND NOT coalesce(0 <= place.x < board.width AND 0 <= place.y < board.height,
        board.topology = 'graph' AND place IS NOT NULL)
  } OR EXISTS { (odd:Cell {board: $board, alive: true}) WHERE odd.coordinate IS NULL }
    THEN 'Tick did nothing: a cell has no state or no place that can be read. Run gol-neo4j doctor'
END AS problem
// Cypher cannot raise an error, but it quotes a text that is no date.
WHERE date(problem) IS NULL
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
