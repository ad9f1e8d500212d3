// tick_dense.cypher for the rules of tick_hensel.cypher. A cell's wiring is [its place,
// [[a neighbour's place, that neighbour's bit], ...]].
//
// Parameters:
//   $board     the board's name
//   $birth     the arrangements on which an empty cell is born
//   $survival  those on which a live cell survives
//   $compass   what a live neighbour adds, by its offset: {`0,-1`: 1, `1,-1`: 2, `1,0`: 4, ...}.
//     Across the edge of a torus, the same direction has a longer offset
//   $states    how many there are: 2, or more if cells fade as in tick_generations.cypher
//   $generations  how many to advance
// Returns: nothing
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, alive)
WHERE cell.alive IS NOT NULL
WITH cell ORDER BY cell
WITH collect(cell) AS cells
CALL (cells) {
  UNWIND range(0, size(cells) - 1) AS place
  WITH place, cells[place] AS source
  CALL (source, place) {
    RETURN source AS cell, place AS own, null AS neighbour
    UNION ALL
    MATCH (source)-[:NEIGHBOUR_OF]-(cell)
    WHERE cell.board = $board AND 'Cell' IN labels(cell)
    RETURN DISTINCT cell, null AS own, [place, coalesce(
      $compass[toInteger(source.coordinate.x - cell.coordinate.x) + ',' + toInteger(source.coordinate.y - cell.coordinate.y)], 0
    )] AS neighbour
  }
  WITH cell, max(own) AS own, collect(neighbour) AS neighbours
  WHERE own IS NOT NULL
  WITH own, neighbours ORDER BY own
  RETURN collect([own, neighbours]) AS wiring
}

WITH cells, [wire IN wiring | [wire[0], [neighbour IN wire[1] | neighbour]]] AS wiring,
  [cell IN cells | CASE WHEN cell.alive THEN 1 ELSE coalesce(cell.state, 0) END] AS before, [
    [arrangement IN range(0, 255) | CASE WHEN arrangement IN $birth THEN 1 ELSE 0 END],
    [arrangement IN range(0, 255) | CASE WHEN arrangement IN $survival THEN 1 ELSE 2 % $states END]
  ] AS rule
WITH cells, before, reduce(states = before, generation IN range(1, $generations) |
  [wire IN wiring | CASE
    WHEN states[wire[0]] > 1 THEN (states[wire[0]] + 1) % $states
    ELSE rule[states[wire[0]]][reduce(arrangement = 0, neighbour IN wire[1] |
      CASE states[neighbour[0]] WHEN 1 THEN arrangement + neighbour[1] ELSE arrangement END)]
  END]
) AS after

UNWIND [place IN range(0, size(cells) - 1) WHERE after[place] <> before[place]] AS place
WITH cells[place] AS cell, after[place] AS next
// A board of two states has only alive.
SET cell.alive = next = 1, cell.state = CASE WHEN $states > 2 THEN next END,
  cell.wasAlive = CASE WHEN $states > 2 THEN next = 1 END
