// Bloom's "Ancestors of" phrase, for a board that is recorded: the family tree of the
// life at a place, four births back.
//
// Parameters:
//   $board  the board's name
//   $x      the cell's coordinate, which Bloom asks for
//   $y      likewise
// Returns: one row per line of descent: path
MATCH (:Cell {board: $board, coordinate: point({x: $x, y: $y})})-[:LIVED]->(latest:LifeSpan)
WITH latest ORDER BY latest.born DESC LIMIT 1
MATCH path = (latest)<-[:PARENT_OF*0..4]-(:LifeSpan)<-[:LIVED]-(:Cell)
RETURN path
