// The tick for boards that are mostly dead: many generations, working outward
// from the live cells. Its cost follows the population. Compare tick.cypher.
//
// It never visits a dead cell that has no live neighbour, so it cannot run a
// rule whose $birth holds 0.
//
// Parameters:
//   $board        the board's name
//   $birth        the counts of live neighbours on which a dead cell is born: [3]
//   $survival     the counts on which a live cell survives: [2, 3]
//   $generations  how many to advance
// Returns: nothing
UNWIND range(1, $generations) AS generation
// A subquery runs once per row, and each run sees what the last one wrote.
CALL (generation) {
  MATCH (source:Cell {board: $board, alive: true})
  USING INDEX SEEK source:Cell(board, alive)
  // Each live cell hands a weight of 1 to itself and of 2 to each neighbour...
  CALL (source) {
    RETURN source AS cell, 1 AS weight
    UNION ALL
    MATCH (source)-[:NEIGHBOUR_OF]-(cell)
    RETURN cell, 2 AS weight
  }
  // ...so one sum holds both a cell's state and its count.
  WITH cell, sum(weight) AS total
  WITH cell, total % 2 = 1 AS alive,
    total / 2 AS liveNeighbours
  WITH cell, alive, CASE
    WHEN alive THEN liveNeighbours IN $survival
    ELSE liveNeighbours IN $birth
  END AS lives
  // Writes are the dear part, so make only those that change something.
  WHERE lives <> alive
  // A relationship made by hand may lead to a node that is not one of the board's cells.
  WITH cell, lives
  WHERE cell:Cell AND cell.board = $board AND cell.alive IS NOT NULL
  SET cell.alive = lives
}
