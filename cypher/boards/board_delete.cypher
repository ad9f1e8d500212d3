// Deletes a board's own node, after delete.cypher has removed its cells.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
DETACH DELETE board
