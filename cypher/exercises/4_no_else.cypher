// What is a CASE worth when no branch fits, and what does SET do with that?
//
// Mend it until this says that it is right:
//   gol-neo4j check cypher/exercises/4_no_else.cypher
MATCH (cell:Cell {board: $board})
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour:Cell {alive: true})
WITH cell, count(neighbour) AS liveNeighbours
SET cell.alive = CASE
  WHEN liveNeighbours < 2 OR liveNeighbours > 3 THEN false
  WHEN liveNeighbours = 3 THEN true
END
