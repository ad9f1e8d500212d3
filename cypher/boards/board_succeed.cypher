// Ends a replacement, once cells_move.cypher has handed over all cells.
//
// Parameters:
//   $board  the board's name
//   $draft  the name under which its successor was built
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
MATCH (draft:LifeBoard {name: $draft})
SET board = draft {.*, name: $board, id: board.id, status: 'ready'}
DELETE draft
