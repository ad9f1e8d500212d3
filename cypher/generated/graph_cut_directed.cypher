// Code generated from graph_cut.cypher, with arrows. DO NOT EDIT.
UNWIND $pairs AS pair
MATCH (source:Cell {board: $board, coordinate: point({x: pair[0], y: pair[1]})})
USING INDEX SEEK source:Cell(board, coordinate)
MATCH (cell:Cell {board: $board, coordinate: point({x: pair[2], y: pair[3]})})
USING INDEX SEEK cell:Cell(board, coordinate)
MATCH (source)-[relationship:NEIGHBOUR_OF]->(cell)
DELETE relationship
