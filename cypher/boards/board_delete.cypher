// Deletes a board's own node, after delete.cypher has removed its cells, and its checkpoints.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
CALL () {
  MATCH (checkpoint:LifeCheckpoint {board: $board})
  DETACH DELETE checkpoint
}
DETACH DELETE board
