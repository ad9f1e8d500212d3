// Subtle. It is right under Conway's rule, which forgives its mistake.
//
// Mend it until this says that it is right:
//   gol-neo4j check cypher/exercises/7_count_rows.cypher --rule B1/S1
MATCH (cell:Cell {board: $board})
OPTIONAL MATCH (cell)-[:NEIGHBOUR_OF]-(:Cell {alive: true})
WITH cell, count(*) AS liveNeighbours
SET cell.alive = liveNeighbours IN CASE WHEN cell.alive THEN $survival ELSE $birth END
