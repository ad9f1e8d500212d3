// board_update.cypher, with the checkpoints that the same transaction brings.
//
// Parameters:
//   $board        the board's name
//   $properties   a map of its properties to set
//   $id           the id of the board that the checkpoints belong to; those of any other go
//   $discardFrom  and so do those from this generation on
//   $checkpoints  maps of generation, first (the properties that a checkpoint gets when it is
//     made) and latest (those that a later one of the same generation replaces)
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
SET board += $properties
WITH board
CALL (board) {
  MATCH (board)-[:REMEMBERS]->(old:LifeCheckpoint)
  WHERE old.generation >= $discardFrom OR old.boardId <> $id
  DETACH DELETE old
}
UNWIND $checkpoints AS wanted
CALL (board, wanted) {
  MERGE (board)-[:REMEMBERS]->(checkpoint:LifeCheckpoint {generation: wanted.generation})
  ON CREATE SET checkpoint += wanted.first, checkpoint.board = $board, checkpoint.boardId = $id
  SET checkpoint += wanted.latest
}
