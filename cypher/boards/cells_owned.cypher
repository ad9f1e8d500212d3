// Sorts the Cell nodes that carry a board's name into its own and other people's.
// A sound cell has a Cartesian coordinate and a boolean alive. A damaged one lacks
// either, but stands on the grid or is joined to a sound one.
//
// Parameters:
//   $board   the board's name
//   $height  its rows, or 0 if it has no node
//   $width   its columns, likewise
// Returns: one row: sound (how many), damaged (their element ids), strangers (how
//   many), example (a stranger's element id and coordinate)
CALL () {
  MATCH (cell:Cell {board: $board})
  USING INDEX SEEK cell:Cell(board, alive)
  WHERE cell.alive IS NOT NULL
  RETURN cell
  UNION ALL
  MATCH (cell:Cell {board: $board})
  USING INDEX SEEK cell:Cell(board, coordinate)
  WHERE cell.coordinate IS NOT NULL AND cell.alive IS NULL
  RETURN cell
}
WITH cell, CASE WHEN cell.coordinate IS :: POINT NOT NULL THEN cell.coordinate END AS place
WITH cell, CASE
  WHEN place.crs = 'cartesian' AND cell.alive IN [true, false] THEN 'sound'
  WHEN place.crs = 'cartesian' AND 0 <= place.x < $width AND 0 <= place.y < $height THEN 'damaged'
  WHEN any(other IN [(cell)-[:NEIGHBOUR_OF]-(other) | other]
    WHERE other:Cell AND other.board = $board AND other.alive IN [true, false]
      AND CASE WHEN other.coordinate IS :: POINT NOT NULL THEN other.coordinate.crs END = 'cartesian') THEN 'damaged'
  ELSE 'stranger'
END AS kind
RETURN count(CASE kind WHEN 'sound' THEN 1 END) AS sound,
  collect(CASE kind WHEN 'damaged' THEN elementId(cell) END) AS damaged,
  count(CASE kind WHEN 'stranger' THEN 1 END) AS strangers,
  min(CASE kind WHEN 'stranger' THEN [elementId(cell), cell.coordinate] END) AS example
