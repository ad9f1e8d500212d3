// What the server sends, and what the page keeps.

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {string} rule
 * @property {number[]} birth
 * @property {number[]} survival
 * @property {string} topology
 * @property {string} surface
 * @property {number} generation
 * @property {number} population
 * @property {boolean} unlocked
 * @property {string} bits
 */

/**
 * @typedef {object} Frame
 * @property {Board | null} board
 * @property {[generation: number, population: number][]} history
 * @property {boolean} playing
 * @property {number} speed
 * @property {boolean} canUndo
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
 * @property {{name: string, kind: string}[]} patterns
 * @property {string[]} rules
 * @property {Record<string, string>} statements
 * @property {boolean} lab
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
 */

/**
 * @typedef {object} Grade
 * @property {"right" | "wrong" | "refused"} verdict
 * @property {string} reason
 * @property {number | null} dbHits
 * @property {Record<string, number>} [ourDbHits]
 * @property {Trial} [counterexample]
 */

/** @typedef {[x: number, y: number]} Cell */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Area Both ends are included. */

/** @typedef {[x: number, y: number, dx: number, dy: number]} Link The other cell, and its direction. */

/** @typedef {{name: string, content?: string}} Source A built-in pattern, or a file in base64. */

/** @typedef {{width: number, height: number, rule: string, bounded: boolean, cells: Cell[]}} Pattern */

export {};
