// Starts an exported board: marks it as not whole, and ends other clients' runs on it.
//
// Parameters:
//   $board       the board's name
//   $properties  a map of its shape
// Returns: nothing
MERGE (board:LifeBoard {name: $board})
SET board = $properties, board.name = $board, board.id = randomUUID()
