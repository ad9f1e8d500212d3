// Reads the parents of cells that are about to be erased, so that this can be undone.
// Only a cell that was born in this generation would lose them.
//
// Parameters:
//   $board  the board's name
//   $cells  [x, y] of each
//   $from   the board's generation
// Returns: child and parent, as coordinates, and when the parent was born
UNWIND $cells AS wanted
MATCH (cell:Cell {board: $board, coordinate: point({x: wanted[0], y: wanted[1]})})
USING INDEX SEEK cell:Cell(board, coordinate)
MATCH (cell)-[:LIVED]->({born: $from})<-[:PARENT_OF]-(span)<-[:LIVED]-(parent)
RETURN cell.coordinate AS child, parent.coordinate AS parent, span.born AS born
