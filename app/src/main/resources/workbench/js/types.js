// The shapes of docs/http-api.md. Cells count from 0 in reading order; in a mask, bit d - 1 stands for digit d.

/** @typedef {"easy" | "medium" | "hard" | "very-hard" | "extreme"} Level */
/** @typedef {"diagonal" | "windoku" | "disjoint" | "antiknight" | "antiking"} Rule */
/** @typedef {{cell: number, digit: number}} Spot A candidate, or with digit 0 a whole cell. */
/** @typedef {{kind: string, number: number, cells: number[]}} House */
/** @typedef {{size: number, rules: Rule[], houses: House[], layout: Layout, layoutId: string}} Grid */

/**
 * @typedef {object} Shape An element of SVG, as the host has laid it out.
 * @property {string} tag
 * @property {Record<string, string>} attributes
 * @property {string} [text] empty in a stamp, where it stands for the digit
 * @property {number} layer
 * @property {boolean} [passing] whether a walk shows it only while its own move is the latest
 * @property {string} [key]
 * @property {number} [cell]
 * @property {number} [digit]
 * @property {number} [constraint]
 */
/** @typedef {Record<string, Shape[]>} Stamps */
/** @typedef {{id: string, label: string, sample: Shape[]}} KeyEntry */
/** @typedef {{name: Record<string, string>, rule: Record<string, string>, cells: number[], lit: Shape[]}} DrawnRule */
/** @typedef {{columns: number, rows: number, left: number, top: number, width: number, height: number, radius: number}} Slots */

/**
 * @typedef {object} Layout
 * @property {{left: number, top: number, side: number}} bounds
 * @property {Shape[]} shapes
 * @property {number} digitLayer
 * @property {Stamps} stamps
 * @property {{general: Record<string, KeyEntry[]>, drawn: DrawnRule[]}} rules words are by language
 * @property {Record<number, {slots: Slots, stamps: Stamps}>} rooms by how many candidates they have places for
 */

/**
 * @typedef {object} Position
 * @property {number} [size]
 * @property {string | null} [boxes]
 * @property {string | null} [regions]
 * @property {string[]} [rules]
 * @property {string} givens
 * @property {string} [values]
 * @property {string[]} [candidates]
 * @property {string[]} [givenCandidates]
 * @property {StoredConstraint[]} [constraints]
 */

/**
 * @typedef {object} StoredConstraint
 * @property {string} kind
 * @property {string[]} cells
 * @property {Record<string, string>} [parameters]
 * @property {{rule: Record<string, string>, generalRule?: Record<string, string>}} [definition] its texts are by language
 */

/** @typedef {{name: string, count: number, kind: string, choices: string[]}} Drawing What drawings of one look were taken for. */
/** @typedef {{rules: string, warnings: string[], drawings: Drawing[], practice: string}} About */

/**
 * @typedef {object} Board
 * @property {number[]} givens
 * @property {number[]} values
 * @property {number[]} candidates
 * @property {number[]} singletons
 * @property {number[]} ruledOut
 * @property {number[]} clashes
 * @property {{broken: number[], combinations: Record<number, string[]>, shapes: Shape[]}} rules
 * @property {"open" | "solved" | "broken"} status
 */

/** @typedef {{position: Position, grid: Grid, board: Board}} PositionView */
/** @typedef {{colors: (Spot & {color: number})[], corners: Spot[], centres: Spot[], shapes: Shape[], bareShapes: Shape[]}} Marks */
/** @typedef {"set" | "remove" | "restore" | "erase" | "singletons" | "color" | "corner" | "pencil" | "wipe" | "mend"} ActionKind */
/** @typedef {{kind: ActionKind, cell?: number, digit?: number, color?: number, cells?: number[], centre?: boolean, free?: boolean}} Action */

/**
 * @typedef {object} HistoryNode
 * @property {number} id
 * @property {number | null} parent
 * @property {ActionKind | "start" | "import" | "steps"} kind
 * @property {string} text
 * @property {string} technique
 * @property {number} count
 * @property {string} checkpoint
 */

/**
 * @typedef {object} GameFields
 * @property {string} id
 * @property {string} title
 * @property {string} note
 * @property {number} node
 * @property {number} positionNode
 * @property {number | null} undo
 * @property {number | null} redo
 * @property {boolean} hasTrace
 * @property {number} firstNode
 * @property {About} about
 * @property {string} saveError
 * @property {Marks} marks
 * @property {Record<string, string>} notes by the key of the step
 * @property {HistoryNode[]} history
 */
/** @typedef {GameFields & PositionView} Game */
/** @typedef {{id: string, title: string, size: number, givens: string, values: string, changed: string}} GameSummary */
/** @typedef {{games: GameSummary[], total: number, warnings: string[]}} GameList */
/** @typedef {{line: number, title?: string, position?: Position, trace?: string, error?: string, warnings?: string[], rules?: string, drawings?: Drawing[], source?: string}} FoundPuzzle */
/** @typedef {{puzzles: FoundPuzzle[], more: boolean, listOptions?: Record<string, string>}} Reading */

/**
 * @typedef {object} Picture
 * @property {{cell: number, tone: string}[]} cells
 * @property {(Spot & {tone: string})[]} candidates
 * @property {Spot[]} placements
 * @property {Spot[]} eliminations
 * @property {Shape[]} [shapes] a picture that the page makes itself has none, and only tints its cells
 * @property {KeyEntry[]} [key]
 * @property {number[]} [shown] for each cell, the digits to draw as candidates
 * @property {boolean} [held] whether the shapes leave the links to the walk
 * @property {Spot} [struck] a further candidate to strike out
 */
/** @typedef {{text: string, depth: number, parent: number, number: number, opensStage: boolean, picture: Picture}} Frame */

/**
 * @typedef {object} StepSummary
 * @property {number} number
 * @property {string} key
 * @property {string} technique
 * @property {string} name
 * @property {Level} level
 * @property {number} weight
 * @property {string} conclusion
 * @property {boolean} single
 * @property {boolean} deduction
 * @property {number} unlocks
 * @property {boolean} finishes
 * @property {boolean} finishesWithBasics
 */

/**
 * @typedef {object} StepFields
 * @property {string} plugin
 * @property {string} about
 * @property {string} explanation
 * @property {string} notation
 * @property {number[]} restsOn
 * @property {{cells: number[], digits: number[]}} focus
 * @property {Board} board
 * @property {Picture} picture
 * @property {Frame[]} frames
 */
/** @typedef {StepSummary & StepFields} Step */

/** @typedef {{moves: (Spot & {placed: boolean})[], rewind: number | null, position: "solvable" | "unsolvable" | "unknown"}} Mistakes */
/** @typedef {{steps: StepSummary[], outcome: string, status: string, mistakes: Mistakes | null}} StepList */
/** @typedef {"reasoned" | "guess" | "mistake" | "helped"} Verdict */
/** @typedef {{node: number, text: string, verdict: Verdict, reason: number[], hardest: number | null, missed: number | null}} ReviewedMove */
/** @typedef {StepList & {moves: ReviewedMove[], practice: string[]}} Review */
/** @typedef {{scale: string, value: number, text: string, fields: Record<string, unknown>, uses: Record<string, number>}} Rating */

/** @typedef {{cell: number, from: number, to: number}} Repair Digit 0 is an empty cell. */

/**
 * @typedef {object} Diagnosis
 * @property {number} clues
 * @property {string} symmetry
 * @property {number} solutions
 * @property {boolean} more
 * @property {number[]} differing
 * @property {number[]} clash
 * @property {number[]} redundant
 * @property {Repair[]} repairs
 * @property {NamedConstraint[]} clashingConstraints
 * @property {NamedConstraint[]} redundantConstraints
 * @property {Completion | null} completion
 * @property {boolean} complete
 */

/** @typedef {{index: number, name: string, cells: number[]}} NamedConstraint */
/** @typedef {{givens: Repair[], symmetry: string, fewest: boolean}} Completion */

/**
 * @template Result
 * @typedef {object} Job
 * @property {string} id
 * @property {"running" | "done" | "failed" | "cancelled"} state
 * @property {number} seconds
 * @property {number | null} progress
 * @property {string} error
 * @property {Result | null} result
 */

/** @typedef {{id: string, name: string, about: string, level: Level, weight: number, plugin: string, on: boolean, standard: boolean, needsConstraints: boolean}} Technique */
/** @typedef {{id: string, version: string, description: string, bundled: boolean, enabled: boolean, offers: string[]}} Plugin */
/** @typedef {{name: string, label: string, choices: {value: string, label: string}[]}} Setting */
/** @typedef {{id: string, description: string}} Offered */

/**
 * @typedef {object} Catalogue
 * @property {string} profile
 * @property {string} commandProfile
 * @property {string[]} profiles
 * @property {Technique[]} techniques
 * @property {Plugin[]} plugins
 * @property {{source: string, problem: string, remedy: string}[]} failures
 * @property {Offered[]} readers
 * @property {Offered[]} writers
 * @property {(Offered & {settings: Setting[]})[]} exporters
 * @property {Offered[]} scales
 * @property {import("./workshop/sketch.js").Kind[]} constraints
 */

/** @typedef {{size: number, level?: Level, rules?: Rule[], jigsaw?: boolean, constraints?: string[], technique?: string}} Recipe */

export {};
