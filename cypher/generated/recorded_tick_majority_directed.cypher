// Code generated from tick_majority.cypher, with arrows and its family tree. DO NOT EDIT.
UNWIND range($from, $from + $generations - 1) AS leaving
CALL (leaving) {
  CALL (leaving) {
    UNWIND range(1, 1) AS generation
    CALL (generation) {
      MATCH (source:Cell {board: $board, alive: true})
      USING INDEX SEEK source:Cell(board, alive)
      CALL (source) {
        RETURN source AS cell
        UNION ALL
        MATCH (source)-[:NEIGHBOUR_OF]->(cell)
        RETURN cell
      }
      WITH DISTINCT cell
      WHERE cell.board = $board AND 'Cell' IN labels(cell)
      MATCH (cell)<-[edge:NEIGHBOUR_OF]-(neighbour)
      WHERE neighbour.board = $board AND 'Cell' IN labels(neighbour)
      WITH cell, neighbour, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
      WITH cell, avg(CASE WHEN neighbour.alive THEN weight ELSE 0 END) AS live, avg(CASE WHEN neighbour.alive THEN 0 ELSE weight END) AS dead
      WITH cell, CASE WHEN cell.alive THEN live >= dead * $tie ELSE live * $tie > dead END AS lives
      WHERE lives <> cell.alive AND NOT (lives AND $immunity AND coalesce(cell.immune, false))
      SET cell.alive = lives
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
