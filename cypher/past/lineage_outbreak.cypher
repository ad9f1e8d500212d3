// lineage_tick.cypher for an outbreak, where a case's parents are not all of its live
// neighbours, but those whose draws succeeded. Under SEIR it comes alive some generations
// later, so each infection is kept as a relationship until then, and for good.
//
// Parameters:
//   $board        the board's name
//   $id           its id
//   $infection    as in tick_outbreak.cypher, which goes in place of FINISH
//   $rate         likewise
//   $timesWeight  likewise
//   $weighted     likewise
//   $seed         likewise
//   $from         the board's generation
//   $generations  how many to advance
// Returns: nothing
UNWIND range($from + 1, $from + $generations) AS reached
CALL (reached) {
  CALL (reached) {
    MATCH (span:LifeSpan {board: $board, open: true})
    USING INDEX SEEK span:LifeSpan(board, open)
    MATCH (span)<-[:LIVED]-(source)
    MATCH (source)-[edge:NEIGHBOUR_OF]-(cell)
    WHERE cell.alive = false AND coalesce(cell.state, 0) = 0 AND cell.board = $board AND 'Cell' IN labels(cell)
    WITH span, source, cell, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
    WITH span, source, cell, (reached - 1) % 800000001 AS generation,
      CASE WHEN weight = 1 OR $timesWeight THEN $infection * weight ELSE 1 - exp(-$rate * weight) END AS chance
    WHERE reduce(hash = 0, word IN [$seed, generation, source.number, cell.number, $seed, generation] |
      ((hash + word) * (hash + word) % 2147483579 * (hash + word) + 1234567891) % 2147483579) < floor(chance * 2147483579)
    WITH DISTINCT span, cell
    CREATE (span)-[:INFECTED {generation: reached}]->(cell)
  }
  CALL (reached) {
    FINISH
  }
  CALL (reached) {
    MATCH (span:LifeSpan {board: $board, open: true})
    USING INDEX SEEK span:LifeSpan(board, open)
    WHERE NOT EXISTS { (span)<-[:LIVED]-({alive: true}) }
    SET span.died = reached, span.open = false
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
  CREATE (cell)-[:LIVED]->(child:LifeSpan {board: $board, boardId: $id, born: reached, open: true})
  FOREACH (parent IN parents | CREATE (parent)-[:PARENT_OF]->(child))
}
