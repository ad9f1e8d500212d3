// Sums up what a tick must leave as it is, to be compared before and after a user's own.
//
// Parameters:
//   $board  the board's name
// Returns: one row: board (its properties and labels), cells (how many there are, and how many
//   properties and labels they have)
MATCH (board:LifeBoard {name: $board})
CALL () {
  MATCH (cell:Cell {board: $board})
  USING INDEX SEEK cell:Cell(board, alive)
  WHERE cell.alive IS NOT NULL
  RETURN [count(cell), sum(size(keys(cell))), sum(size(labels(cell)))] AS cells
}
RETURN [board {.*, generation: null}, labels(board)] AS board, cells
