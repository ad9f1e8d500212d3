// Which cells of the seed have the most living descendants? It needs 'record on'.
//
// Parameters:
//   $board  the board's name
// Returns: the first three: cell (its key or coordinate), living
MATCH (cell:Cell)-[:LIVED]->(founder:LifeSpan {board: $board})
WHERE NOT EXISTS { (founder)<-[:PARENT_OF]-() }
CALL (founder) {
  MATCH (founder)-[:PARENT_OF*1..]->(descendant)
  WITH DISTINCT descendant
  RETURN count(CASE WHEN descendant.open THEN 1 END) AS living
}
WITH cell, living ORDER BY living DESC, cell.coordinate.y, cell.coordinate.x LIMIT 3
RETURN coalesce(cell.key, cell.coordinate) AS cell, living
