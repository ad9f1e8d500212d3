// lineage_tick.cypher for an outbreak, where a case's parents are not all of its live
// neighbours, but those that lineage_infect.cypher has found to infect it.
//
// Parameters:
//   $board  the board's name
//   $id     its id
//   $from   the generation before the tick
// Returns: nothing
CALL () {
  MATCH (span:LifeSpan {board: $board, open: true})
  USING INDEX SEEK span:LifeSpan(board, open)
  WHERE NOT EXISTS { (span)<-[:LIVED]-({alive: true}) }
  SET span.died = $from + 1, span.open = false
}
MATCH (cell:Cell {board: $board, alive: true})
USING INDEX SEEK cell:Cell(board, alive)
WHERE NOT EXISTS { (cell)-[:LIVED]->({open: true}) }
// Its latest infection is the cause, unless an earlier life came of that.
WITH cell, COLLECT { MATCH ()-[infection:INFECTED]->(cell) RETURN max(infection.generation) }[0] AS infected
WITH cell, COLLECT {
  MATCH (parent)-[:INFECTED {generation: infected}]->(cell)
  WHERE NOT EXISTS { (cell)-[:LIVED]->(earlier) WHERE earlier.born >= infected }
  RETURN parent
} AS parents
CREATE (cell)-[:LIVED]->(child:LifeSpan {board: $board, boardId: $id, born: $from + 1, open: true})
FOREACH (parent IN parents | CREATE (parent)-[:PARENT_OF]->(child))
