// Finds the checkpoints and spans whose board has been deleted or replaced without them,
// by hand or by a release that knows nothing of them.
//
// Parameters:
//   $board   the only board to look at, or ''
//   $limit   the most to delete, which may be 0
// Returns: one row: strays (how many there were)
CALL () {
  MATCH (stray:LifeCheckpoint)
  WHERE NOT EXISTS { (board:LifeBoard)-[:REMEMBERS]->(stray) WHERE board.id = stray.boardId OR board.status <> 'ready' }
  RETURN stray
  UNION ALL
  MATCH (stray:LifeSpan)
  WHERE NOT EXISTS { (board:LifeBoard {name: stray.board}) WHERE board.recording OR board.status <> 'ready' }
  RETURN stray
}
WITH stray WHERE stray.boardId IS NOT NULL AND $board IN ['', stray.board]
WITH collect(stray) AS strays
FOREACH (stray IN strays[..$limit] | DETACH DELETE stray)
RETURN size(strays) AS strays
