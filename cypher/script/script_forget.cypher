// Deletes the family tree of a board that an exported script replaces.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (span:LifeSpan {board: $board})
DETACH DELETE span
