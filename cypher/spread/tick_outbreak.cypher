// SI and SIS: each live cell may infect each dead neighbour, and may then recover. Its
// cost follows the live cells.
//
// rand() would give another outbreak every time. A draw here is worked out from the seed, the
// generation and the two cells, so that a run can be replayed, and checked by another engine.
//
// Parameters:
//   $board        the board's name
//   $infection    the chance that a live cell infects a neighbour, along a relationship of weight 1
//   $rate         -log(1 - $infection), so that one of weight w has the chance 1 - (1 - $infection)^w
//   $timesWeight  whether it has $infection * w instead
//   $recovery     the chance that it recovers, which is 0 under SI
//   $immunity     whether a cell can be immune, as only a graph's can
//   $weighted     whether the relationships have weights
//   $seed         the board's random seed, modulo 800000001 so that no product overflows
//   $from         its generation
//   $generations  how many to advance
// Returns: nothing
UNWIND range(0, $generations - 1) AS step
WITH ($from + step) % 800000001 AS generation
CALL (generation) {
  MATCH (source:Cell {board: $board, alive: true})
  USING INDEX SEEK source:Cell(board, alive)
  // One row for each thing that may happen, with its chance.
  CALL (source) {
    MATCH (source)-[edge:NEIGHBOUR_OF]-(cell)
    WHERE cell.alive = false AND NOT ($immunity AND coalesce(cell.immune, false))
    WITH cell, CASE WHEN $weighted THEN coalesce(edge.weight, 1) ELSE 1 END AS weight
    RETURN cell, true AS lives,
      CASE WHEN weight = 1 OR $timesWeight THEN $infection * weight ELSE 1 - exp(-$rate * weight) END AS chance
    UNION ALL
    RETURN source AS cell, false AS lives, $recovery AS chance
  }
  WITH source, cell, lives, chance
  WHERE chance > 0
  // Add each word and cube the sum, modulo a prime. The draw is from 0 to that prime.
  WITH cell, lives, chance, reduce(hash = 0, word IN [$seed, generation, source.number, cell.number, $seed, generation] |
    ((hash + word) * (hash + word) % 2147483579 * (hash + word) + 1234567891) % 2147483579) AS draw
  WHERE draw < floor(chance * 2147483579)
  // Two neighbours may both infect a cell.
  WITH DISTINCT cell, lives
  WHERE cell.board = $board AND 'Cell' IN labels(cell)
  SET cell.alive = lives
}
