// Subtle. It is right on nearly every board that a test would think of.
//
// Mend it until this says that it is right:
//   gol-neo4j check cypher/exercises/6_no_births.cypher
MATCH (cell:Cell {board: $board})
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour:Cell {alive: true})
WITH cell, count(neighbour) AS liveNeighbours
WITH collect(CASE WHEN NOT cell.alive AND liveNeighbours = 3 THEN cell END) AS born,
  collect(CASE WHEN cell.alive AND NOT liveNeighbours IN [2, 3] THEN cell END) AS dying
UNWIND born AS child
SET child.alive = true
WITH DISTINCT dying
UNWIND dying AS cell
SET cell.alive = false
