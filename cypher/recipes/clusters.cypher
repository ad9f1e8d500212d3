// Which live cells hang together? Each cluster is named by its first cell.
//
// Parameters:
//   $board  the board's name
// Returns: one row per cluster, the largest first: first (its coordinate), cells
MATCH (cell:Cell {board: $board, alive: true})
CALL (cell) {
  // DISTINCT lets the planner visit each cell once, and not each path to it.
  MATCH path = (cell)-[:NEIGHBOUR_OF*0..]-(other)
  WHERE all(step IN nodes(path) WHERE step.alive)
  WITH DISTINCT other
  ORDER BY other.coordinate.y, other.coordinate.x
  RETURN collect(other.coordinate)[0] AS first
}
RETURN first, count(*) AS cells
ORDER BY cells DESC, first.y, first.x
