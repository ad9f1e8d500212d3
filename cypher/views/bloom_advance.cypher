// Ends Bloom's "Tick" phrase.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
SET board.generation = board.generation + 1
