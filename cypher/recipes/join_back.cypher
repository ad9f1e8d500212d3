// Which of my own nodes are alive? A board made with --graph-query has a copy of
// their keys, as text. Put your label and property in place of Person and name.
//
// Parameters:
//   $board  the board's name
// Returns: one row per node of yours: name, alive
MATCH (cell:Cell {board: $board})
WHERE cell.alive IS NOT NULL
MATCH (person:Person)
WHERE toString(person.name) = cell.key
RETURN person.name AS name, cell.alive AS alive
ORDER BY name
