// Lists the boards. It takes no locks, so it never waits.
//
// Parameters: none
// Returns: one row per board, by name: board (a map), population
MATCH (board:LifeBoard)
WHERE board.name IS :: STRING NOT NULL
RETURN board {.name, .formatVersion, .status, .width, .height, .rule, .topology, .generation, .nodes, .edges, .rewired} AS board,
  COUNT {
    MATCH (cell:Cell {board: board.name, alive: true})
    USING INDEX SEEK cell:Cell(board, alive)
  } AS population
ORDER BY board.name
