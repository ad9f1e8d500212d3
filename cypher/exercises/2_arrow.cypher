// Easy. Each pair of cells has one relationship, and it points one way or the other.
//
// Mend it until this says that it is right:
//   gol-neo4j check cypher/exercises/2_arrow.cypher
MATCH (cell:Cell {board: $board})
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]->(neighbour:Cell {alive: true})
WITH cell, count(neighbour) AS liveNeighbours
SET cell.alive = liveNeighbours = 3 OR (cell.alive AND liveNeighbours = 2)
