// Changes some of a board's properties. After a tick these are its generation
// and the receipt that shows, if the connection breaks, whether the tick landed.
//
// Parameters:
//   $board       the board's name
//   $properties  a map of the properties to set
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
SET board += $properties
