// Reads the state that a board was made with, for a reset.
//
// Parameters:
//   $board  the board's name
// Returns: one row: positions (y * width + x of each live cell, or its key), generation,
//   watchEdge, states (that of each of those cells, if the rule has more than two)
MATCH (board:LifeBoard {name: $board})
RETURN board.seed AS positions, board.seedGeneration AS generation, board.seedWatchEdge AS watchEdge, board.seedStates AS states
