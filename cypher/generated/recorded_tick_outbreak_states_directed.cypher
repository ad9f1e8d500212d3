// Code generated from tick_outbreak_states.cypher, with arrows and its family tree. DO NOT EDIT.
UNWIND range($from, $from + $generations - 1) AS leaving
CALL (leaving) {
  CALL (leaving) {
    MATCH (span:LifeSpan {board: $board, open: true})
    USING INDEX SEEK span:LifeSpan(board, open)
    MATCH (span)<-[:LIVED]-(source)
    MATCH (source)-[edge:NEIGHBOUR_OF]->(cell)
    WHERE cell.alive = false AND coalesce(cell.state, 0) = 0 AND cell.board = $board AND 'Cell' IN labels(cell)
      AND NOT ($immunity AND coalesce(cell.immune, false))
    WITH span, source, cell, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
    WITH span, source, cell, leaving % 800000001 AS generation,
      CASE WHEN weight = 1 OR $timesWeight THEN $infection * weight ELSE 1 - exp(-$rate * weight) END AS chance
    WHERE reduce(hash = 0, word IN [$seed, generation, source.number, cell.number, $seed, generation] |
      ((hash + word) * (hash + word) % 2147483579 * (hash + word) + 1234567891) % 2147483579) < floor(chance * 2147483579)
    WITH DISTINCT span, cell
    CREATE (span)-[:INFECTED {generation: leaving + 1}]->(cell)
  }
  CALL (leaving) {
    UNWIND range(0, 1 - 1) AS step
    WITH (leaving + step) % 800000001 AS generation
    CALL (generation) {
      MATCH (source:Cell {board: $board})
      USING INDEX SEEK source:Cell(board, state)
      WHERE source.state IN [1, 3]
      CALL (source) {
        WITH source WHERE source.state = 1
        MATCH (source)-[edge:NEIGHBOUR_OF]->(cell)
        WHERE coalesce(cell.state, 0) = 0 AND NOT ($immunity AND coalesce(cell.immune, false))
        WITH cell, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
        RETURN cell, $infected AS next,
          CASE WHEN weight = 1 OR $timesWeight THEN $infection * weight ELSE 1 - exp(-$rate * weight) END AS chance
        UNION ALL
        RETURN source AS cell, CASE source.state WHEN 1 THEN 2 ELSE 1 END AS next,
          CASE source.state WHEN 1 THEN $recovery ELSE $onset END AS chance
      }
      WITH cell, next, chance, reduce(hash = 0, word IN [$seed, generation, source.number, cell.number, $seed, generation] |
        ((hash + word) * (hash + word) % 2147483579 * (hash + word) + 1234567891) % 2147483579) AS draw
      WHERE draw < floor(chance * 2147483579)
      WITH DISTINCT cell, next
      WHERE cell.board = $board AND 'Cell' IN labels(cell) AND cell.alive IS NOT NULL
      SET cell.state = next, cell.alive = next = 1, cell.wasAlive = next = 1
    }
  }
  CALL (leaving) {
    CALL (leaving) {
      MATCH (span:LifeSpan {board: $board, open: true})
      USING INDEX SEEK span:LifeSpan(board, open)
      WHERE NOT EXISTS { (span)<-[:LIVED]-({alive: true}) }
      SET span.died = leaving + 1, span.open = false
    }
    MATCH (cell:Cell {board: $board, alive: true})
    USING INDEX SEEK cell:Cell(board, alive)
    WHERE NOT EXISTS { (cell)-[:LIVED]->({open: true}) }
    WITH cell, COLLECT { MATCH ()-[infection:INFECTED]->(cell) RETURN max(infection.generation) }[0] AS infected
    WITH cell, COLLECT {
      MATCH (parent)-[:INFECTED {generation: infected}]->(cell)
      WHERE NOT EXISTS { (cell)-[:LIVED]->(earlier) WHERE earlier.born >= infected }
      RETURN parent
    } AS parents
    CREATE (cell)-[:LIVED]->(child:LifeSpan {board: $board, boardId: $id, born: leaving + 1, open: true})
    FOREACH (parent IN parents | CREATE (parent)-[:PARENT_OF]->(child))
  }
  MATCH (cell:Cell {board: $board, alive: true})
  USING INDEX SEEK cell:Cell(board, alive)
  RETURN collect(cell.coordinate) AS live
}
RETURN leaving + 1 AS generation, live
