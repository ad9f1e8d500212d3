// Deletes a board's own node, after delete.cypher has removed its cells, with its checkpoints and any rule table.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
CALL () {
  MATCH (checkpoint:LifeCheckpoint {board: $board})
  DETACH DELETE checkpoint
}
CALL () {
  MATCH (node:LifeRule {board: $board})
  DETACH DELETE node
}
DETACH DELETE board
