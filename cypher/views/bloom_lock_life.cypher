// Opens Bloom's "Tick" phrase under a Life-like rule: locks the board, or fails with the reason
// why bloom_tick.cypher cannot run it.
//
// Parameters:
//   $board  the board's name
// Returns: one row: locked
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
RETURN true AS locked
