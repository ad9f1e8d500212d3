// Opens Bloom's "Tick" phrase for any board that bloom_tick.cypher cannot run. Its own tick
// follows, with the rule written in, so this ends the phrase if the board has changed.
//
// Parameters:
//   $board     the board's name
//   $rule      its rule, when the phrase was written
//   $topology  its topology then
//   $recording  whether it was being recorded
//   $directed  whether its relationships had a direction
//   $hasWeights  whether they had weights
//   $formatVersion  its version, which says what the rule means
//   $randomSeed  its random seed, under a rule of chance
//   $states    how many the rule has
// Returns: nothing, as it is not a whole statement
MATCH (board:LifeBoard {name: $board})
SET board.lock = true
REMOVE board.lock
WITH board
WHERE board.status = 'ready' AND board.formatVersion = $formatVersion AND board.rule = $rule AND board.topology = $topology
  // Only the program can give an endless board the cells that it is about to need.
  AND board.topology <> 'endless' AND coalesce(board.recording, false) = $recording
  AND coalesce(board.directed, false) = $directed AND coalesce(board.weighted, false) = $hasWeights
  AND coalesce(board.randomSeed, 0) = coalesce($randomSeed, 0)
  AND NOT EXISTS {
    MATCH (odd:Cell {board: $board})
    WHERE odd.alive IS NOT NULL AND NOT (odd.alive IN [true, false] AND coalesce(odd.state, 0) IN range(0, $states - 1))
  }
SET board.generation = board.generation + 1
