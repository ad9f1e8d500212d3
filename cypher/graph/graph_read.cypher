// Reads the cells of a graph or a rewired grid, and who neighbours whom.
//
// Parameters:
//   $board  the board's name
// Returns: one row per cell: coordinate, key, outline, neighbours (the coordinates at
//   the far end of the relationships that start at it; on a weighted board, each as
//   [coordinate, weight]), attributes (as [name, value], its other numbers and immune)
WITH EXISTS { (:LifeBoard {name: $board, weighted: true}) } AS weighted
// A seek on coordinate misses the cells that this transaction has created, and
// one on alive misses a cell that has lost that property. Together they miss none.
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
WITH cell, weighted WHERE cell.coordinate IS NOT NULL
// Most cells have the same names, which are then sifted only once.
WITH weighted, keys(cell) AS names, collect(cell) AS cells
WITH weighted, cells, [name IN names WHERE NOT name IN ['board', 'coordinate', 'alive', 'key', 'outline', 'state', 'number']] AS others
UNWIND cells AS cell
RETURN cell.coordinate AS coordinate, cell.key AS key, cell.outline AS outline,
  [(cell)-[edge:NEIGHBOUR_OF]->(other) WHERE other.board = $board AND 'Cell' IN labels(other) |
    CASE WHEN weighted THEN [other.coordinate, coalesce(edge.weight, 1)] ELSE other.coordinate END] AS neighbours,
  [name IN others WHERE name = 'immune' OR cell[name] IS :: INTEGER OR cell[name] IS :: FLOAT | [name, cell[name]]] AS attributes
