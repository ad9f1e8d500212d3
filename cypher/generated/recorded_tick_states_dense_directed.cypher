// Code generated from tick_states_dense.cypher, with arrows and its family tree. DO NOT EDIT.
UNWIND range($from, $from + $generations - 1) AS leaving
CALL (leaving) {
  CALL (leaving) {
    MATCH (cell:Cell {board: $board})
    USING INDEX SEEK cell:Cell(board, alive)
    WHERE cell.alive IS NOT NULL
    WITH cell ORDER BY cell
    WITH collect(cell) AS cells
    CALL (cells) {
      UNWIND range(0, size(cells) - 1) AS place
      WITH place, cells[place] AS source
      CALL (source, place) {
        RETURN source AS cell, place AS own, null AS neighbour
        UNION ALL
        MATCH (source)-[:NEIGHBOUR_OF]->(cell)
        RETURN cell, null AS own, place AS neighbour
      }
      WITH cell, max(own) AS own, collect(neighbour) AS neighbours
      WHERE own IS NOT NULL
      WITH own, neighbours ORDER BY own
      RETURN collect([own, neighbours]) AS wiring
    }
    WITH cells, [wire IN wiring | [wire[0], [place IN wire[1] | place]]] AS wiring,
      [cell IN cells | coalesce(cell.state, 0)] AS before
    WITH cells, wiring, before, range(0, reduce(most = 0, wire IN wiring |
      CASE WHEN size(wire[1]) > most THEN size(wire[1]) ELSE most END)) AS counts
    WITH cells, wiring, before,
      [liveNeighbours IN counts | CASE WHEN liveNeighbours IN $birth THEN 1 ELSE $resting END] AS ifResting,
      [liveNeighbours IN counts | CASE WHEN liveNeighbours IN $survival THEN 1 ELSE $after[1] END] AS ifAlive,
      [state IN range(0, size($after) - 1) | CASE state WHEN 1 THEN 1 ELSE 0 END] AS isAlive
    WITH cells, before, reduce(states = before, generation IN range(1, 1) |
      [wire IN wiring | CASE states[wire[0]]
        WHEN $resting THEN ifResting[reduce(liveNeighbours = 0, place IN wire[1] | liveNeighbours + isAlive[states[place]])]
        WHEN 1 THEN ifAlive[reduce(liveNeighbours = 0, place IN wire[1] | liveNeighbours + isAlive[states[place]])]
        ELSE $after[states[wire[0]]]
      END]
    ) AS after
    UNWIND [place IN range(0, size(cells) - 1) WHERE after[place] <> before[place]] AS place
    WITH cells[place] AS cell, after[place] AS next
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
