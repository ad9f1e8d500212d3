// Code generated from tick_generations.cypher, with arrows. DO NOT EDIT.
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, alive)
WHERE cell.alive IS NOT NULL
OPTIONAL MATCH (cell)<-[:NEIGHBOUR_OF]-(neighbour {alive: true, board: $board})
WHERE 'Cell' IN labels(neighbour)
WITH cell, coalesce(cell.state, 0) AS state, count(neighbour) AS liveNeighbours
WITH cell, state, CASE
  WHEN state = 0 THEN CASE WHEN liveNeighbours IN $birth THEN 1 ELSE 0 END
  WHEN state = 1 AND liveNeighbours IN $survival THEN 1
  ELSE (state + 1) % $states
END AS next
WHERE next <> state
SET cell.state = next, cell.alive = next = 1, cell.wasAlive = next = 1
