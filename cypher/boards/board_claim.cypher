// Reserves a name for a board that is about to be built. The constraint on name
// makes MERGE safe when several clients do this at once.
//
// Parameters:
//   $board       the board's name
//   $properties  a map of its other properties, used only if it is new
// Returns: nothing
MERGE (board:LifeBoard {name: $board})
ON CREATE SET board += $properties
