// Code generated from lineage_tick.cypher, with arrows. DO NOT EDIT.
CALL () {
  MATCH (span:LifeSpan {board: $board, open: true})
  USING INDEX SEEK span:LifeSpan(board, open)
  MATCH (span)<-[:LIVED]-(source)
  CALL (span, source) {
    RETURN source AS cell, span AS own, null AS parent
    UNION ALL
    MATCH (source)-[edge:NEIGHBOUR_OF]->(cell)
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
