// Follows each tick of a recorded board. It compares the cells that are now alive with the
// spans that are still open, which are the generation before.
//
// Parameters:
//   $board     the board's name
//   $id        its id
//   $weighted  whether the rule goes by weights, so that a relationship of weight 0 gives no parent
//   $from      the generation before the tick
// Returns: nothing
CALL () {
  MATCH (span:LifeSpan {board: $board, open: true})
  USING INDEX SEEK span:LifeSpan(board, open)
  MATCH (span)<-[:LIVED]-(source)
  // An open span calls on its own cell, and offers itself as a parent to the live ones around it.
  CALL (span, source) {
    RETURN source AS cell, span AS own, null AS parent
    UNION ALL
    MATCH (source)-[edge:NEIGHBOUR_OF]-(cell)
    WHERE cell.alive = true AND cell.board = $board AND 'Cell' IN labels(cell)
      AND NOT ($weighted AND coalesce(edge.weight, 1) = 0)
    RETURN cell, null AS own, span AS parent
  }
  RETURN cell, own, parent
  UNION ALL
  MATCH (cell:Cell {board: $board, alive: true})
  USING INDEX SEEK cell:Cell(board, alive)
  RETURN cell, null AS own, null AS parent
}
WITH cell, collect(own) AS own, collect(DISTINCT parent) AS parents
WHERE cell.alive = (size(own) = 0)
FOREACH (ended IN own | SET ended.died = $from + 1, ended.open = false)
WITH cell, parents WHERE size(own) = 0
CREATE (cell)-[:LIVED]->(child:LifeSpan {board: $board, boardId: $id, born: $from + 1, open: true})
FOREACH (parent IN parents | CREATE (parent)-[:PARENT_OF]->(child))
