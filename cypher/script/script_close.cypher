// Declares an exported board whole, if all of its cells are there.
//
// Parameters:
//   $board       the board's name
//   $cells       how many it should have
//   $properties  a map of its other properties
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
WHERE COUNT { (cell:Cell {board: $board}) WHERE cell.coordinate IS :: POINT NOT NULL } >= $cells
SET board += $properties
