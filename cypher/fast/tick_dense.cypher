// The tick for crowded boards and B0 rules: follows the relationships once, runs
// many generations on lists, and writes once. Compare tick_sparse.cypher.
//
// Parameters:
//   $board        the board's name
//   $birth        the counts of live neighbours on which a dead cell is born: [3]
//   $survival     the counts on which a live cell survives: [2, 3]
//   $generations  how many to advance
// Returns: nothing
MATCH (cell:Cell {board: $board})
USING INDEX SEEK cell:Cell(board, alive)
WHERE cell.alive IS NOT NULL
// Any order gives the same result. In stored order, neighbours lie close
// together in the lists below, which suits the processor's cache.
WITH cell ORDER BY cell
WITH collect(cell) AS cells

// From here on a cell goes by its place in that list. Each cell tells its place
// to itself and to its neighbours, which gives [place, [neighbours' places]].
CALL (cells) {
  UNWIND range(0, size(cells) - 1) AS place
  WITH place, cells[place] AS source
  CALL (source, place) {
    RETURN source AS cell, place AS own, null AS neighbour
    UNION ALL
    MATCH (source)-[:NEIGHBOUR_OF]-(cell)
    RETURN cell, null AS own, place AS neighbour
  }
  WITH cell, max(own) AS own, collect(neighbour) AS neighbours
  // A node that was told no place of its own is not on this board.
  WHERE own IS NOT NULL
  WITH own, neighbours ORDER BY own
  RETURN collect([own, neighbours]) AS wiring
}

// Copying the lists packs them together in memory.
WITH cells, [wire IN wiring | [wire[0], [place IN wire[1] | place]]] AS wiring,
  [cell IN cells | CASE WHEN cell.alive = true THEN 1 ELSE 0 END] AS before
// The rule becomes a table, by state and count, as far as the busiest cell can count.
WITH cells, wiring, before, range(0, reduce(most = 0, wire IN wiring |
  CASE WHEN size(wire[1]) > most THEN size(wire[1]) ELSE most END)) AS counts
WITH cells, wiring, before, [
  [liveNeighbours IN counts | CASE WHEN liveNeighbours IN $birth THEN 1 ELSE 0 END],
  [liveNeighbours IN counts | CASE WHEN liveNeighbours IN $survival THEN 1 ELSE 0 END]
] AS rule
// A generation is a list of 0s and 1s, and reduce makes each from the last.
WITH cells, before, reduce(states = before, generation IN range(1, $generations) |
  [wire IN wiring | rule[states[wire[0]]][reduce(liveNeighbours = 0, place IN wire[1] | liveNeighbours + states[place])]]
) AS after

UNWIND [place IN range(0, size(cells) - 1) WHERE after[place] <> before[place]] AS place
WITH cells[place] AS cell, after[place] = 1 AS lives
SET cell.alive = lives
