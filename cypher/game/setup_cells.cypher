// Set-up, step 1: creates dead cells. Positions count along each row in turn, so
// any range of them is a batch, whatever the shape of the board.
//
// Parameters:
//   $board  the board's name
//   $width  cells in a row
//   $first  the first position to create, from 0
//   $last   the last position to create
// Returns: nothing
UNWIND range($first, $last) AS position
CREATE (:Cell {
  board: $board,
  coordinate: point({x: position % $width, y: position / $width}),
  alive: false
})
