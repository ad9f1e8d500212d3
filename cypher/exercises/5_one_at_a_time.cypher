// Subtle. The rule is right for each cell, at the moment that it is asked.
//
// Mend it until this says that it is right:
//   gol-neo4j check cypher/exercises/5_one_at_a_time.cypher
MATCH (cell:Cell {board: $board})
CALL (cell) {
  OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(neighbour:Cell {alive: true})
  WITH count(neighbour) AS liveNeighbours
  SET cell.alive = liveNeighbours = 3 OR (cell.alive AND liveNeighbours = 2)
}
