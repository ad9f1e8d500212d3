// Makes alive and state agree, where someone has set one of them by hand. If alive is
// no longer what the program left, it wins; otherwise state does.
//
// Parameters:
//   $board    the board's name
//   $resting  the state of a cell that has been killed
// Returns: nothing
CALL () {
  MATCH (cell:Cell {board: $board, alive: true})
  USING INDEX SEEK cell:Cell(board, alive)
  RETURN cell
  UNION
  MATCH (cell:Cell {board: $board, state: 1})
  USING INDEX SEEK cell:Cell(board, state)
  RETURN cell
}
WITH cell, coalesce(cell.state, 0) AS state
WHERE cell.alive <> (state = 1)
WITH cell, CASE
  WHEN cell.alive = coalesce(cell.wasAlive, false) THEN state
  WHEN cell.alive THEN 1
  ELSE $resting
END AS next
SET cell.state = next, cell.alive = next = 1, cell.wasAlive = next = 1
