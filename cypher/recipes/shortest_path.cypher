// How far can one walk without stepping on a dead cell? This finds the shortest way
// from the first live cell to the one in its cluster that is farthest from it.
//
// Parameters:
//   $board  the board's name
// Returns: one row, or none if that cell stands alone: steps, cells ([x, y] of each)
MATCH (start:Cell {board: $board, alive: true})
WITH start ORDER BY start.coordinate.y, start.coordinate.x LIMIT 1
MATCH (goal:Cell {board: $board, alive: true})
WHERE goal <> start
MATCH path = shortestPath((start)-[:NEIGHBOUR_OF*]-(goal))
WHERE all(step IN nodes(path) WHERE step.alive)
RETURN length(path) AS steps, [step IN nodes(path) | [step.coordinate.x, step.coordinate.y]] AS cells
ORDER BY steps DESC, goal.coordinate.y DESC, goal.coordinate.x DESC
LIMIT 1
