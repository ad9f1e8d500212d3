// Code generated from tick_states_sparse.cypher, with its family tree. DO NOT EDIT.
UNWIND range($from, $from + $generations - 1) AS leaving
CALL (leaving) {
  CALL (leaving) {
    UNWIND range(1, 1) AS generation
    CALL (generation) {
      MATCH (source:Cell {board: $board})
      USING INDEX SEEK source:Cell(board, state)
      WHERE 1 <= source.state <= $lastFading
      CALL (source) {
        RETURN source AS cell, 0 AS weight
        UNION ALL
        WITH source WHERE source.state = 1
        MATCH (source)-[:NEIGHBOUR_OF]-(cell)
        RETURN cell, 1 AS weight
      }
      WITH cell, sum(weight) AS liveNeighbours
      WITH cell, liveNeighbours, coalesce(cell.state, 0) AS state
      WITH cell, state, CASE
        WHEN state = $resting AND liveNeighbours IN $birth THEN 1
        WHEN state = 1 AND liveNeighbours IN $survival THEN 1
        ELSE CASE WHEN state IS :: INTEGER THEN $after[state] END
      END AS next
      WHERE next <> state
      WITH cell, next
      WHERE cell:Cell AND cell.board = $board AND cell.alive IS NOT NULL
      SET cell.state = next, cell.alive = next = 1, cell.wasAlive = next = 1
    }
  }
  CALL (leaving) {
    CALL (leaving) {
      MATCH (span:LifeSpan {board: $board, open: true})
      USING INDEX SEEK span:LifeSpan(board, open)
      MATCH (span)<-[:LIVED]-(source)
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
