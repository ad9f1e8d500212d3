// Goes into Bloom's "Tick" phrase, before it advances the generation. It stores the
// generation that is ticked from, so that the timeline knows it even if it was edited.
//
// Parameters:
//   $board  the board's name
// Returns: nothing
MATCH (board:LifeBoard {name: $board})
CALL (board) {
  MATCH (cell:Cell {board: $board})
  WHERE cell.alive IS NOT NULL AND (cell.alive OR board.seedStates IS NOT NULL AND cell.state > 0)
  RETURN collect(cell.coordinate) AS points, collect(CASE WHEN cell.alive THEN 1 ELSE cell.state END) AS states
}
// The board may come from a script or a release that keeps no timeline, or have been put back by hand.
WITH board, points, states, coalesce(board.pastOf = board.id AND board.pastUntil <= board.generation, false) AS goesOn
CALL (board, goesOn) {
  MATCH (board)-[:REMEMBERS]->(old:LifeCheckpoint)
  WHERE NOT goesOn
  DETACH DELETE old
}
MERGE (board)-[:REMEMBERS]->(checkpoint:LifeCheckpoint {generation: board.generation})
ON CREATE SET checkpoint.board = $board, checkpoint.boardId = board.id,
  checkpoint.left = CASE WHEN goesOn THEN board.pastUntil END, checkpoint.leftDigest = CASE WHEN goesOn THEN board.pastDigest END,
  checkpoint.wiring = CASE WHEN goesOn THEN board.pastWiring END
SET checkpoint.points = points, checkpoint.states = states, checkpoint.cells = null, checkpoint.exact = true,
  board.pastShape = CASE WHEN goesOn THEN board.pastShape END, board.pastWiring = CASE WHEN goesOn THEN board.pastWiring END,
  board.pastOf = board.id, board.pastUntil = board.generation + 1, board.pastDigest = ''
