// The shapes that play's modules share. Only the type checker reads this file.

/**
 * @typedef {number | null} Entry
 * @typedef {{cells: number[], total: number | null, distinct: boolean}} Group
 * @typedef {{cell_count: number, low: number, high: number, groups: Group[]}} Rules
 * @typedef {{kind: string, rules: Rules, layout: any}} Chart
 */

/**
 * An edit sets a cell's entry and its notes, in which bit n stands for the number n. Or it sets a
 * mark: a number that a tool keeps for a group, such as the digit sets struck from a run.
 * An action is one step of Undo. A journal of timed actions rebuilds a whole game.
 * A move is a line of the log that the server replays.
 * @typedef {[cell: number, entry: Entry, notes: number]} CellEdit
 * @typedef {CellEdit | [mark: string, group: number, value: number]} Edit
 * @typedef {Edit[] | "undo" | "redo"} Action
 * @typedef {[ms: number, action: Action]} TimedAction
 * @typedef {[ms: number, cell: number, entry: Entry]} Move
 */

/**
 * Why a solve is not ranked. The first three are the server's words; the browser knows more.
 * @typedef {"interrupted" | "discontinuous" | "assisted" | "reloaded" | "other-tab" | "too-long"
 *   | "clock-jumped" | "suspended" | "saved" | "imported" | "paused" | "elsewhere"
 *   | "account"} Flag
 */

/**
 * @typedef {object} Progress What the browser keeps of an attempt.
 * @property {string} attempt
 * @property {number} startedAt By the wall clock.
 * @property {Flag[]} flags
 * @property {boolean} solved
 * @property {number | null} timeMs Of the first solve.
 * @property {number} [spentMs] On the chart, as of the last move or leaving. A save of version 1 may have none.
 * @property {string[]} [name] The chart's title and subtitle, for pages shown with no network.
 * @typedef {"blocked" | "full" | "damaged" | "newer" | "other-tab"} StorageProblem
 */

/**
 * @typedef {object} Fork Another device's game, which has moves that this one lacks, and lacks some.
 * @property {string} id
 * @property {TimedAction[]} journal
 * @property {number} spentMs
 * @property {string} savedAt
 * @property {(takesOther: boolean) => void} choose
 */

/**
 * @typedef {{name: string, time_ms: number, rank: number | null, held: boolean, voided: boolean}} Claim
 * @typedef {object} Attempt The server's view.
 * @property {string} id
 * @property {"timed" | "local" | "practice"} mode
 * @property {Flag | null} reason
 * @property {number | null} elapsed_ms
 * @property {number | null} time_ms
 * @property {number | null} [local_time_ms] A shelf saved by version 1 has none.
 * @property {boolean} late
 * @property {Claim | null} claim
 * @property {number | null} [rank]
 * @typedef {Attempt & Chart} Opening
 * @typedef {object} Stage Of a hint, as in docs/api.md.
 * @property {"look" | "idea" | "link" | "answer" | "moment"} kind A review begins with a moment.
 * @property {string} text
 * @property {string} spoken
 * @property {{group: number, colour: string, mark: string}[]} [groups]
 * @property {{cell: number, mark: string}[]} [cells]
 * @property {{cell: number, left: number[], struck: number[]}[]} [candidates]
 * @property {{cell: number, number: number}[]} [supposed]
 * @property {number[]} [shaded]
 * @property {boolean} [is_key]
 * @property {number} [target] The cell that a moment points at.
 * @typedef {object} Hint
 * @property {number} cell
 * @property {Entry} value
 * @property {string} idea
 * @property {string} explanation
 * @property {number[]} groups
 * @property {Stage[]} stages A step saved by version 1 has none.
 */

/**
 * @typedef {object} Drawing How a kind shows a chart.
 * @property {HTMLElement[][]} squares Row by row.
 * @property {[row: number, column: number][]} places The square of each cell.
 * @property {(HTMLElement | undefined)[]} clues What shows each group's total.
 * @property {boolean} marksWholeGroup Whether a wrong total marks its entries, too.
 * @property {number} margin The rows and columns that stay in view while the rest scrolls.
 * @property {string} [caption] A rule to show above the board in play.
 * @property {(cell: number) => string} describeCell Its place and its clues.
 * @property {(group: number, number: number) => string} describeRepeat
 * @property {(group: number, verdict: import("./rules.js").Verdict) => string} describeWrongSum
 * @property {(cell: number) => HTMLElement[]} lines The squares to tint with a selected cell.
 */

/**
 * @typedef {object} Input How a kind takes input.
 * @property {(cell: number) => void} tap
 * @property {(square: HTMLElement) => void} [tapClue]
 * @property {(isSeveral: boolean) => void} [onAim] The player is selecting, other than by a tap.
 * @property {() => boolean} [isIdle] Whether the selection is not shown as waiting for a number.
 * @property {(key: string) => void} press A key of the keypad, by its value.
 * @property {(digit: number, shifted: boolean) => void} type
 * @property {(byController: boolean) => void} apply Enter, Space, or A on a controller.
 * @property {(by: number) => void} step A shoulder button.
 * @property {(cell: number, down: number, right: number) => number} neighbour
 * @property {() => string[]} refresh Update the keypad, and give the two lines under it.
 * @property {Record<string, () => unknown>} commands The kind's own.
 * @property {Record<string, string>} shortcuts Commands, by a key or a controller's button.
 */

export {};
