// Makes the open spans those of the live cells, when recording starts and after an edit.
// A cell that was drawn has no parents.
//
// Parameters:
//   $board  the board's name
//   $id     its id
//   $from   its generation
// Returns: nothing
CALL () {
  MATCH (span:LifeSpan {board: $board, open: true})
  USING INDEX SEEK span:LifeSpan(board, open)
  WHERE NOT EXISTS { (span)<-[:LIVED]-({alive: true}) }
  SET span.died = $from, span.open = false
  // One that was erased in the generation of its birth never counted.
  WITH span WHERE span.born >= $from
  DETACH DELETE span
}
MATCH (cell:Cell {board: $board, alive: true})
USING INDEX SEEK cell:Cell(board, alive)
WHERE NOT EXISTS { (cell)-[:LIVED]->({open: true}) }
// One that is drawn again in the generation of its death lives on.
WITH cell, [(cell)-[:LIVED]->(span) WHERE span.died = $from | span] AS justEnded
FOREACH (span IN justEnded | SET span.died = null, span.open = true)
WITH cell WHERE size(justEnded) = 0
CREATE (cell)-[:LIVED]->(:LifeSpan {board: $board, boardId: $id, born: $from, open: true})
