// Creates cells and joins them, to each other and to cells that are already there.
// Relationships name their ends by place in a list, so only the old cells are looked up.
//
// Parameters:
//   $board  the board's name
//   $new    [x, y, alive, state, key, outline, number, attributes] of each new cell; what it lacks is null or left off
//   $old    [x, y] of the old ones, whose places follow those of the new
//   $pairs  the places of each relationship's two ends, one after the other
// Returns: nothing
CALL () {
  UNWIND $new AS wanted
  CREATE (cell:Cell {
    board: $board, coordinate: point({x: wanted[0], y: wanted[1]}), alive: wanted[2],
    state: wanted[3], wasAlive: wanted[3] = 1, key: wanted[4], outline: wanted[5], number: wanted[6]
  })
  SET cell += coalesce(wanted[7], {})
  RETURN collect(cell) AS new
}
CALL () {
  UNWIND $old AS position
  MATCH (cell:Cell {board: $board, coordinate: point({x: position[0], y: position[1]})})
  USING INDEX SEEK cell:Cell(board, coordinate)
  RETURN collect(cell) AS old
}
// If an old cell is missing, the last place is past the end, and CREATE fails.
WITH new + old AS cells, $pairs AS pairs
// Not a range with a step of 2: Neo4j 5 takes range(0, -1, 2) for [0].
UNWIND range(0, size(pairs) / 2 - 1) AS i
WITH i, cells[pairs[2 * i]] AS cell, cells[pairs[2 * i + 1]] AS neighbour
CREATE (cell)-[:NEIGHBOUR_OF]->(neighbour)
