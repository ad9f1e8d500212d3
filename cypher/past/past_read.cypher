// Reads a board's checkpoints.
//
// Parameters:
//   $board  the board's name
// Returns: one row per checkpoint, by generation: checkpoint (a map)
MATCH (board:LifeBoard {name: $board})-[:REMEMBERS]->(checkpoint:LifeCheckpoint)
WHERE checkpoint.boardId = board.id AND checkpoint.generation IS :: INTEGER NOT NULL
RETURN properties(checkpoint) AS checkpoint
ORDER BY checkpoint.generation
