// Code generated from tick_wireworld.cypher, with arrows and its family tree. DO NOT EDIT.
UNWIND range($from, $from + $generations - 1) AS leaving
CALL (leaving) {
  CALL (leaving) {
    MATCH (electron:Cell {board: $board})
    USING INDEX SEEK electron:Cell(board, state)
    WHERE electron.state IN [1, 2]
    CALL (electron) {
      RETURN electron AS cell, 0 AS heads
      UNION ALL
      MATCH (electron)-[:NEIGHBOUR_OF]->(cell)
      WHERE electron.state = 1 AND cell.state = 3 AND cell.board = $board AND 'Cell' IN labels(cell)
      RETURN cell, 1 AS heads
    }
    WITH cell, cell.state AS state, sum(heads) AS liveNeighbours
    WITH cell, state, CASE state
      WHEN 1 THEN 2
      WHEN 2 THEN 3
      ELSE CASE WHEN liveNeighbours IN [1, 2] THEN 1 ELSE 3 END
    END AS next
    WHERE next <> state
    SET cell.state = next, cell.alive = next = 1, cell.wasAlive = next = 1
  }
  CALL (leaving) {
    CALL (leaving) {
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
    FOREACH (ended IN own | SET ended.died = leaving + 1, ended.open = false)
    WITH cell, parents WHERE size(own) = 0
    CREATE (cell)-[:LIVED]->(child:LifeSpan {board: $board, boardId: $id, born: leaving + 1, open: true})
    FOREACH (parent IN parents | CREATE (parent)-[:PARENT_OF]->(child))
  }
  MATCH (cell:Cell {board: $board, alive: true})
  USING INDEX SEEK cell:Cell(board, alive)
  RETURN collect(cell.coordinate) AS live
}
RETURN leaving + 1 AS generation, live
