// Adds to the seed of an exported board, which may be too long for one statement.
//
// Parameters:
//   $board  the board's name
//   $more   the next part of it
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
SET board.seed = coalesce(board.seed, []) + $more
