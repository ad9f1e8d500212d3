// Lists the boards. It takes no locks, so it never waits.
//
// Parameters:
//   $most  how many cells of each to count
// Returns: one row per board, by name: board (a map), population, cells (those that have a
//   state), relationships (that start at those)
MATCH (board:LifeBoard)
WHERE board.name IS :: STRING NOT NULL
CALL (board) {
  MATCH (cell:Cell {board: board.name})
  USING INDEX SEEK cell:Cell(board, alive)
  WHERE cell.alive IS NOT NULL
  WITH cell LIMIT $most
  WHERE cell.alive IN [true, false] AND cell.coordinate IS :: POINT NOT NULL
  RETURN count(cell) AS cells, sum(COUNT { (cell)-[:NEIGHBOUR_OF]->() }) AS relationships
}
RETURN board {
    .name, .formatVersion, .status, .width, .height, .rule, .ruleTable, .topology, .generation,
    .nodes, .edges, .rewired, .directed, .weighted, .randomSeed
  } AS board,
  COUNT {
    MATCH (cell:Cell {board: board.name, alive: true})
    USING INDEX SEEK cell:Cell(board, alive)
  } + CASE WHEN board.seedStates IS NULL THEN 0 ELSE COUNT {
    MATCH (cell:Cell {board: board.name})
    WHERE cell.state > 1 AND cell.alive = false
  } END AS population, cells, relationships
ORDER BY board.name
