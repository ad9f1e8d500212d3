// A rule table: each cell walks the rule's graph, by the states around it, to what it becomes.
//
//   (:LifeBoard)-[:FOLLOWS]->(:LifeRule {asks})-[:IF {state}]->...->(:LifeRule {becomes})
//
// Only a cell beside a change can change, so the root holds the changes from one generation to the next.
//
// Parameters:
//   $board        the board's name
//   $compass      where each direction lies: {N: [[0, -1]], ...}. On a torus it also lies across the edge
//   $everywhere   whether an empty cell among empty ones changes too
//   $states       how many there are. A board of two has only alive
//   $generations  how many to advance
// Returns: nothing
CALL () {
  MATCH (cell:Cell {board: $board, alive: true})
  USING INDEX SEEK cell:Cell(board, alive)
  RETURN cell
  UNION
  MATCH (cell:Cell {board: $board})
  USING INDEX SEEK cell:Cell(board, state)
  WHERE cell.state > CASE WHEN $everywhere THEN -1 ELSE 1 END
  RETURN cell
  UNION
  UNWIND CASE WHEN $everywhere AND $states = 2 THEN [false] ELSE [] END AS dead
  MATCH (cell:Cell {board: $board, alive: dead})
  USING INDEX SEEK cell:Cell(board, alive)
  RETURN cell
}
WITH collect(elementId(cell)) AS occupied
MATCH (:LifeBoard {name: $board})-[:FOLLOWS]->(start:LifeRule)
SET start.changed = occupied
WITH start
UNWIND range(1, $generations) AS generation
CALL (generation) {
  MATCH (:LifeBoard {name: $board})-[:FOLLOWS]->(root:LifeRule)
  CALL (root) {
    UNWIND root.changed AS id
    MATCH (source)
    WHERE elementId(source) = id
    UNWIND [source] + [(source)-[:NEIGHBOUR_OF]-(other) | other] AS cell
    WITH DISTINCT cell
    WHERE cell.board = $board AND 'Cell' IN labels(cell) AND cell.alive IS NOT NULL
    // Each occupied cell of its neighbourhood, as [offset, state].
    WITH cell, [
      other IN [cell] + [(cell)-[:NEIGHBOUR_OF]-(neighbour) | neighbour]
      WHERE (other.alive OR other.state > 0) AND other.board = $board |
      [[other.coordinate.x - cell.coordinate.x, other.coordinate.y - cell.coordinate.y], coalesce(other.state, 1)]
    ] AS around
    // Cells that see the same need only one walk.
    WITH [direction IN root.order | coalesce([it IN around WHERE it[0] IN $compass[direction]][0][1], 0)] AS seen, collect(cell) AS cells
    WITH cells, reduce(node = root, state IN seen | [(node)-[:IF {state: state}]->(next) | next][0]).becomes AS next
    UNWIND cells AS cell
    WITH cell, next
    WHERE next <> coalesce(cell.state, toInteger(cell.alive))
    SET cell.alive = next = 1, cell.state = CASE WHEN $states > 2 THEN next END, cell.wasAlive = CASE WHEN $states > 2 THEN next = 1 END
    RETURN collect(elementId(cell)) AS changed
  }
  SET root.changed = CASE WHEN generation < $generations THEN changed END
}
