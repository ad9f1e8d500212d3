// Reads what is known about a board, apart from its cells and its seed.
//
// Parameters:
//   $board  the board's name
// Returns: one row, or none if there is no such board: board (a map)
MATCH (board:LifeBoard {name: $board})
RETURN board {
  .name, .id, .formatVersion, .status, .width, .height, .rule, .ruleTable, .openRule, .randomSeed, .topology,
  .nodes, .edges, .rewired, .directed, .weighted, .wiringId, .copiedAt, .integerKeys, .textKeys, .pastExact,
  .generation, .seedGeneration, .watchEdge, .stopsAtEdge, .comments, .revision, .receipts, .recording,
  .pastOf, .pastUntil, .pastDigest, .pastShape, .pastWiring, .pastCheckpointed, .firstShapeOf
} AS board
