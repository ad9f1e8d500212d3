// Gives cells back the parents that lineage_parents.cypher read, once their erasing is undone.
//
// Parameters:
//   $board     the board's name
//   $descents  [[x, y] of the child, [x, y] of the parent, when the parent was born]
//   $from      the board's generation
// Returns: nothing
UNWIND $descents AS descent
MATCH (cell:Cell {board: $board, coordinate: point({x: descent[0][0], y: descent[0][1]})})
USING INDEX SEEK cell:Cell(board, coordinate)
MATCH (parent:Cell {board: $board, coordinate: point({x: descent[1][0], y: descent[1][1]})})
USING INDEX SEEK parent:Cell(board, coordinate)
MATCH (cell)-[:LIVED]->(child {born: $from}), (parent)-[:LIVED]->(span {born: descent[2]})
MERGE (span)-[:PARENT_OF]->(child)
