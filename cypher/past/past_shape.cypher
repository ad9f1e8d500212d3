// Reads the rule and the cells with which a board's past begins.
//
// Parameters:
//   $board  the board's name
// Returns: one row, or none if the board has only been written by earlier releases: shape
MATCH (board:LifeBoard {name: $board})
WHERE board.firstShapeOf = board.id
RETURN board.firstShape AS shape
