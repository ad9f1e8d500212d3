// Code generated from tick.cypher, with arrows. DO NOT EDIT.
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, alive)
WHERE cell.alive IS NOT NULL
OPTIONAL MATCH (cell)<-[:NEIGHBOUR_OF]-(neighbour {alive: true, board: $board})
WHERE 'Cell' IN labels(neighbour)
WITH cell, cell.alive AS alive, count(neighbour) AS liveNeighbours
WITH cell, alive, CASE
  WHEN alive THEN liveNeighbours IN $survival
  ELSE liveNeighbours IN $birth
END AS lives
WHERE lives <> alive
SET cell.alive = lives
