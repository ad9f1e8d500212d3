// Deletes the family tree and the rule table of a board that an exported script replaces.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (node:LifeSpan|LifeRule {board: $board})
DETACH DELETE node
