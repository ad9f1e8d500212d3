// Opens Bloom's "Tick" phrase for any board that bloom_tick.cypher cannot run. Its own tick
// follows, with the rule written in, so this fails the phrase if the board has changed.
//
// Parameters:
//   $board     the board's name
//   $rule      its rule, when the phrase was written
//   $topology  its topology then
//   $recording  whether it was being recorded
//   $directed  whether its relationships had a direction
//   $hasWeights  whether they had weights
//   $formatVersion  its version, which says what the rule means on weighted edges
//   $randomSeed  its random seed, under a rule of chance
//   $states    how many the rule has
//   $attribute     the property in which each cell has its own limit, or null
//   $highestLimit  the most that this may be
// Returns: one row: locked
OPTIONAL MATCH (board:LifeBoard {name: $board})
SET board.lock = true
REMOVE board.lock
WITH board, CASE
  WHEN NOT coalesce(board.status = 'ready', false) THEN 'Tick did nothing: the board is gone, or is not whole. Run gol-neo4j list'
  WHEN board.topology = 'endless'
    THEN 'Tick did nothing: only gol-neo4j can add the cells that an endless board needs. Tick there, or bound it with copy --size'
  WHEN NOT coalesce((board.formatVersion = $formatVersion OR NOT $hasWeights AND board.formatVersion <= 4)
    AND board.rule = $rule AND board.topology = $topology
    AND coalesce(board.recording, false) = $recording
    AND coalesce(board.directed, false) = $directed AND coalesce(board.weighted, false) = $hasWeights
    AND coalesce(board.randomSeed, 0) = coalesce($randomSeed, 0), false)
    THEN 'Tick did nothing: the board has changed, so this Perspective is out of date. Write a new one with gol-neo4j bloom'
  WHEN EXISTS {
    MATCH (odd:Cell {board: $board})
    WHERE odd.coordinate IS :: POINT NOT NULL
      AND NOT coalesce(odd.alive IN [true, false] AND coalesce(odd.state, 0) IN range(0, $states - 1), false)
  } THEN 'Tick did nothing: a cell has no state that can be read. Run gol-neo4j doctor'
  WHEN $attribute IS NOT NULL AND EXISTS {
    MATCH (odd:Cell {board: $board})
    WHERE odd.coordinate IS :: POINT NOT NULL AND NOT coalesce(0 <= odd[$attribute] <= $highestLimit, false)
  } THEN 'Tick did nothing: a cell lacks the number that the rule needs of it. Run gol-neo4j doctor'
END AS problem
// Cypher cannot raise an error, but it quotes a text that is no date.
WHERE date(problem) IS NULL
RETURN true AS locked
