// What does MATCH do with a row for which it finds nothing?
//
// Mend it until this says that it is right:
//   gol-neo4j check cypher/exercises/3_lonely.cypher
MATCH (cell:Cell {board: $board})
MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour:Cell {alive: true})
WITH cell, count(neighbour) AS liveNeighbours
SET cell.alive = liveNeighbours = 3 OR (cell.alive AND liveNeighbours = 2)
