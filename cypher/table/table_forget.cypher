// Deletes the decision graph of any rule table that a board of this name has had.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (node:LifeRule {board: $board})
DETACH DELETE node
