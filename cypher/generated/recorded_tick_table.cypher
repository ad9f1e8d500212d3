// Code generated from tick_table.cypher, with its family tree. DO NOT EDIT.
UNWIND range($from, $from + $generations - 1) AS leaving
CALL (leaving) {
  CALL (leaving) {
    CALL () {
      MATCH (cell:Cell {board: $board, alive: true})
      USING INDEX SEEK cell:Cell(board, alive)
      RETURN cell
      UNION
      MATCH (cell:Cell {board: $board})
      USING INDEX SEEK cell:Cell(board, state)
      WHERE cell.state > CASE WHEN $everywhere THEN -1 ELSE 1 END
      RETURN cell
      UNION
      UNWIND CASE WHEN $everywhere AND $states = 2 THEN [false] ELSE [] END AS dead
      MATCH (cell:Cell {board: $board, alive: dead})
      USING INDEX SEEK cell:Cell(board, alive)
      RETURN cell
    }
    WITH collect(elementId(cell)) AS occupied
    MATCH (:LifeBoard {name: $board})-[:FOLLOWS]->(start:LifeRule)
    SET start.changed = occupied
    WITH start
    UNWIND range(1, 1) AS generation
    CALL (generation) {
      MATCH (:LifeBoard {name: $board})-[:FOLLOWS]->(root:LifeRule)
      CALL (root) {
        UNWIND root.changed AS id
        MATCH (source)
        WHERE elementId(source) = id
        UNWIND [source] + [(source)-[:NEIGHBOUR_OF]-(other) | other] AS cell
        WITH DISTINCT cell
        WHERE cell.board = $board AND 'Cell' IN labels(cell) AND cell.alive IS NOT NULL
        WITH cell, [
          other IN [cell] + [(cell)-[:NEIGHBOUR_OF]-(neighbour) | neighbour]
          WHERE (other.alive OR other.state > 0) AND other.board = $board |
          [[other.coordinate.x - cell.coordinate.x, other.coordinate.y - cell.coordinate.y], coalesce(other.state, 1)]
        ] AS around
        WITH [direction IN root.order | coalesce([it IN around WHERE it[0] IN $compass[direction]][0][1], 0)] AS seen, collect(cell) AS cells
        WITH cells, reduce(node = root, state IN seen | [(node)-[:IF {state: state}]->(next) | next][0]).becomes AS next
        UNWIND cells AS cell
        WITH cell, next
        WHERE next <> coalesce(cell.state, toInteger(cell.alive))
        SET cell.alive = next = 1, cell.state = CASE WHEN $states > 2 THEN next END, cell.wasAlive = CASE WHEN $states > 2 THEN next = 1 END
        RETURN collect(elementId(cell)) AS changed
      }
      SET root.changed = CASE WHEN generation < 1 THEN changed END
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
