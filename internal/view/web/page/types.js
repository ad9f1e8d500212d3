// What the server sends, and what the page keeps.

/** @import { Cells } from "./cells.js" */

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {string} rule
 * @property {string} [randomSeed] under a rule of chance
 * @property {string} ruleName empty if it has none
 * @property {string[]} stateNames
 * @property {string} seedName what a spreading rule calls a seed; empty under any other
 * @property {string} populationName likewise
 * @property {boolean} isNetwork whether it is a graph, and no tiling
 * @property {string} topology
 * @property {string} surface
 * @property {number} generation
 * @property {number} population
 * @property {boolean} unlocked
 * @property {string | null} bits
 * @property {{x: number, y: number, bits: string, states?: string}[]} [tiles] those of an endless board
 * @property {Cell} origin
 * @property {string} [states] a byte for each cell, if the rule has more than two
 * @property {string[]} [palette]
 * @property {number} resting the state in which a cell can be born
 * @property {number} reach
 * @property {[classic: string, usual: string]} statements
 * @property {number} edges those of a graph, which is one row of cells
 * @property {boolean} rewired
 * @property {boolean} recording whether it keeps a family tree
 * @property {boolean} directed
 * @property {boolean} weighted
 * @property {number} wiringDigest differs if the rule or the relationships do
 * @property {string} digest differs if the cells do
 */

/**
 * @typedef {object} Drawing A graph. Places and outlines are x, y, x, y and so on, and edges two nodes each.
 * @property {number} wiring
 * @property {number} width
 * @property {number} height
 * @property {string[]} keys
 * @property {number[]} places
 * @property {number[][]} outlines
 * @property {number[]} edges
 * @property {boolean} directed
 * @property {number[]} immune nodes
 * @property {number[]} thickness of each edge, from 0 to 1, if they have weights
 */

/**
 * @typedef {object} Space Where a board's cells are, and how they are drawn.
 * @property {boolean} takesPatterns
 * @property {boolean} canFollow whether a ship can leave the view for good
 * @property {string} view
 * @property {string} sizeHint what a copy's size is if none is given, or empty if it can have none
 * @property {string} findHint
 * @property {string} noun what one of its cells is called
 * @property {number} radius that of a mark on one cell, in pixels
 * @property {(board: Board) => Cells} show takes in each board that comes into view
 * @property {(board: Board) => string} describe
 * @property {(board: Board) => string[]} downloads the formats that suit it
 * @property {(cell: Cell) => string} name
 * @property {(cell: Cell) => string} title
 * @property {(text: string) => Cell | null} find
 * @property {(text: string, most: number) => string[]} complete
 * @property {(cell: Cell) => boolean} isImmune
 * @property {(cell: Cell) => Point} centre
 * @property {(point: Point) => Cell} at the cell under a point, which may be off the board
 * @property {(point: Point) => Cell} nearest
 * @property {(cell: Cell, step: Cell) => Cell} beside where an arrow key leads
 * @property {(from: Point, to: Point) => Cell[]} between the cells that a stroke passes
 * @property {(pattern: Pattern) => boolean} holds
 * @property {(pattern: Pattern, middle: Cell) => Cell} corner where its top left goes, so that all of it is on the board
 * @property {(cells: Cell[]) => void} bringIntoView
 * @property {(viewpoint: Viewpoint) => void} refresh asks for the relationships that it draws
 * @property {(context: CanvasRenderingContext2D, cells: Cells, selection: Selection | null) => void} draw
 * @property {(context: CanvasRenderingContext2D, cells: Cells, selection: Selection | null) => void} drawNames which go over all else
 * @property {(context: CanvasRenderingContext2D, cells: Cell[]) => void} fill
 */

/**
 * @typedef {object} Viewpoint What a space must know to ask about the board in view.
 * @property {number} wiring
 * @property {boolean} isPast
 * @property {(route: string, query?: Record<string, string>) => string} pathInView
 */

/**
 * @typedef {object} Frame
 * @property {Board | null} board
 * @property {[generation: number, population: number][]} history
 * @property {boolean} playing
 * @property {number} speed
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {number} instance changes when another board takes the name
 * @property {boolean} missing whether none has it
 * @property {"waiting" | "passed" | "failed" | "off" | "none"} check
 * @property {string} statement
 * @property {number} milliseconds
 * @property {string} trouble
 * @property {string} notice
 */

/**
 * @typedef {object} Info
 * @property {string} board
 * @property {string} where
 * @property {{name: string, kind: string, rule: string}[]} patterns
 * @property {string[]} rules
 * @property {{name: string, form: string, example: string, pattern?: string}[]} graphs
 * @property {Record<string, string>} statements
 * @property {boolean} lab
 * @property {boolean} hasModel whether the lab grades against a model answer
 * @property {boolean} hasData whether it does so on a teacher's graph, in place of boards
 * @property {string} question the model's opening comment
 */

/**
 * @typedef {object} Trial One run of a statement.
 * @property {number} width
 * @property {number} height
 * @property {Cell[]} cells
 * @property {Cell[]} expected
 * @property {Cell[]} got
 * @property {Cell[]} mistakes
 * @property {Cell} [cell] the mistake that is easiest to see
 * @property {Cell[]} [liveNeighbours]
 * @property {boolean} failed whether it ended in an error, so that there is nothing to show
 * @property {boolean} toldByCells whether live cells tell its whole story
 * @property {string} picture the story as text
 * @property {string[]} [missing] what only the model gives
 */

/**
 * @typedef {object} Grade
 * @property {"right" | "wrong" | "refused"} verdict
 * @property {string} reason
 * @property {number | null} dbHits
 * @property {Record<string, number>} [ourDbHits]
 * @property {string} [dbHitsOn] what they were counted on
 * @property {Trial | DataTrial} [counterexample]
 */

/**
 * @typedef {object} DataTrial One run of an answer on a small part of a teacher's graph.
 * @property {{labels: string[], caption: string}[]} nodes
 * @property {{start: number, end: number, type: string}[]} relationships
 * @property {string} picture the story as text
 */

/** @typedef {[x: number, y: number]} Cell */

/** @typedef {[x: number, y: number]} Point In the camera's units. */
/** @typedef {{left: number, top: number, width: number, height: number}} Box */
/** @typedef {[fromX: number, fromY: number, toX: number, toY: number]} Wire */
/** @typedef {{cell: Cell, links: Link[], path: Cell[]}} Selection Its path leads to it from a seed, if one is known. */
/** @typedef {"draw" | "immune" | "inspect" | "wire"} Tool */
/** @typedef {{cells: Map<string, Cell>, state: number}} Stroke */
/** @typedef {{source: Source, pattern: Pattern, turns: number, at: Cell}} Placing */
/** @typedef {{do: string} & Record<string, unknown>} Action */
/** @typedef {{done: number, total: number}} Progress */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Area Both ends are included. */

/** @typedef {[x: number, y: number, dx: number, dy: number]} Link The other cell, and its direction. */

/** @typedef {{name: string, content?: string}} Source A built-in pattern, or a file in base64. */

/** @typedef {{width: number, height: number, rule: string, bounded: boolean, cells: Cell[], states: number[]}} Pattern */

/** @typedef {{columns: string[] | null, edgeAttributes: string[] | null, nodeAttributes: string[] | null}} Names those in a graph file */

/** @typedef {Names & {rule: string, hasStates: boolean, preview: string[] | null, questions: Question[] | null}} GraphFile */

/** @typedef {{topic: string, text: string, choices: Choice[], assuming?: object}} Question what a graph file leaves open */

/** @typedef {{options: object, meaning: string, preview: string[] | null}} Choice */

/**
 * @typedef {object} Analysis Under a spreading rule it has a table, and under any other a census.
 * @property {string} summary
 * @property {number} [generation] that at which the census's objects lie in its cells
 * @property {{apgcode: string, name: string, count: number}[]} [census]
 * @property {Cell[][]} [cells]
 * @property {Listing} [table]
 * @property {Risks} [risks]
 */

/** @typedef {{name: "risk" | "reach", columns: string[], rows: string[][], cells: Cell[], csv: string}} Listing Each row is about one cell. */

/** @typedef {{mean: number, p5: number, p95: number}} Band */

/**
 * @typedef {object} Risks
 * @property {number} runs
 * @property {{alive: Band, reached: Band}[]} curve
 * @property {{cell: string, generation: string, alive: string}} terms the last is empty if all that are reached stay so
 * @property {string} plot a PNG of the curve, in base64
 * @property {string} percents a byte for each cell, in base64
 * @property {number[]} routes for each cell, the one before it on a path from a seed, or -1
 */

/**
 * @typedef {object} Outline
 * @property {number} first
 * @property {number} generation
 * @property {{generation: number, cause: string}[]} events
 * @property {[number, number][]} unknown
 * @property {string} changes differs after any edit
 */

export {};
