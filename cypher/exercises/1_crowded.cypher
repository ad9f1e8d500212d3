// Easy. One number is off.
//
// Mend it until this says that it is right:
//   gol-neo4j check cypher/exercises/1_crowded.cypher
MATCH (cell:Cell {board: $board})
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour:Cell {alive: true})
WITH cell, count(neighbour) AS liveNeighbours
SET cell.alive = CASE
  WHEN cell.alive THEN liveNeighbours IN [2, 3, 4]
  ELSE liveNeighbours = 3
END
