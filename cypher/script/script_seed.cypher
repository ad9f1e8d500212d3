// Adds to the seed of an exported board, which may be too long for one statement.
//
// Parameters:
//   $board  the board's name
//   $more   the next part of it
//   $states  the states of those cells, or null if the rule has two
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
SET board.seed = coalesce(board.seed, []) + $more, board.seedStates = CASE WHEN $states IS NOT NULL THEN coalesce(board.seedStates, []) + $states END
