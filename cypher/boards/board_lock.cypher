// Waits for a board's lock and holds it until the transaction ends. Neo4j reads
// take no locks, so without this two ticks would mix their generations and a
// reader could see half of one.
//
// Parameters:
//   $board  the board's name
// Returns: as board_read.cypher, but a map of nulls if the board was deleted
//   during the wait
MATCH (board:LifeBoard {name: $board})
// Any write locks a node, and this one leaves no trace. Writing a property back
// to itself would not do: that reads the value before it has the lock.
SET board.lock = true
REMOVE board.lock
RETURN board {
  .name, .id, .formatVersion, .status, .width, .height, .rule, .ruleTable, .openRule, .randomSeed, .topology,
  .nodes, .edges, .rewired, .directed, .weighted, .wiringId, .copiedAt, .integerKeys, .textKeys, .pastExact,
  .generation, .seedGeneration, .watchEdge, .stopsAtEdge, .comments, .revision, .receipts, .recording,
  .pastOf, .pastUntil, .pastDigest, .pastShape, .pastWiring, .pastCheckpointed, .firstShapeOf
} AS board
