// Which cells of the seed does the youngest live cell descend from? It needs 'record on'.
// To ask about another cell, pick its span in the first three lines.
//
// Parameters:
//   $board  the board's name
// Returns: one row per ancestor that has no parents: cell (its key or coordinate), born
MATCH (cell:Cell {board: $board, alive: true})-[:LIVED]->(span:LifeSpan {open: true})
WITH span ORDER BY span.born DESC, cell.coordinate.y, cell.coordinate.x
LIMIT 1
MATCH (span)<-[:PARENT_OF*0..]-(ancestor)
// Without DISTINCT this would list every line of descent, of which there are billions.
WITH DISTINCT ancestor
WHERE NOT EXISTS { (ancestor)<-[:PARENT_OF]-() }
MATCH (ancestor)<-[:LIVED]-(cell)
WITH cell, ancestor ORDER BY cell.coordinate.y, cell.coordinate.x
RETURN coalesce(cell.key, cell.coordinate) AS cell, ancestor.born AS born
