/** The view that web/editor/ sends. Beyond `job`, it has only the keys of the present screen. */

/**
 * @typedef {{id: string, task: string, share: number | null}} Job
 * @typedef {{gone: boolean, lines: {mine: string[], theirs: string[]} | null}} Conflict
 * @typedef {{name: string, title: string, revision: string | null, settled: boolean,
 *   saved: boolean, trouble: string[], conflict: Conflict | null, broken: boolean, ready: boolean,
 *   hidden: boolean, undo: boolean, redo: boolean}} SetFile
 * @typedef {{name: string, title: string, size: string}} Listed
 * @typedef {{language: string, languages: string[], ready: Listed[], sets: Listed[]}} Home
 * @typedef {{error: boolean, message: string, code?: string, field?: string, remedy?: string,
 *   fixes?: string[]}} Problem
 * @typedef {{id: string, category: string, text: string, hint: string, difficulty: number | null,
 *   problems: Problem[]}} Row
 * @typedef {{first: number, total: number, window: number, number: number, aSheet: number,
 *   printed: number, category: string}} List
 * @typedef {{size: string, faulty: string | null, misfits: boolean, splits: boolean,
 *   settings: boolean, short: string | null}} Summary
 * @typedef {{number: number, category: string, hint: string, rows: string[][], fits: boolean}} Board
 * @typedef {{colours: Record<string, string>, on: Record<string, string>}} Theme
 * @typedef {{number: number, name: string, part: string, first: string[]}} Column
 * @typedef {{adds: boolean, title: string, language: string, languages: string[],
 *   languageInDoubt: boolean, offers: string[][][], chosen: number | null, columns: Column[],
 *   header: boolean | null, rows: (Row & {n: number})[], size: string, more: string | false,
 *   faulty: string | false, splits: boolean, fits: boolean, skipped: string[]}} Listing
 * @typedef {{values: Record<string, any>, choices: Record<string, string[]>,
 *   boards: Record<string, number[]>, board: number[],
 *   wedges: Record<string, string>, rounds: Record<string, string>,
 *   problems: {about: string, code: string, error: boolean, message: string}[]}} Form
 * @typedef {{goals: Record<string, string[]>, parts: Record<string, string>, papers: string[],
 *   paper: string, measured: boolean, obstacle: string | null, inSettings: boolean}} Printer
 * @typedef {{name: string, title: string, pages: number, size: string, note: string | null,
 *   steps: string[]}} ProofFile
 * @typedef {{id: string, current: boolean, paper: string[], made: boolean, folder: string | null,
 *   files: ProofFile[]}} Proof
 * @typedef {{line: number | null, message: string, help: string}} Fault
 */

/**
 * @typedef {object} View
 * @property {Record<string, string>} words
 * @property {{spoken: string, editor: string[]}} languages
 * @property {string} screen
 * @property {SetFile | null} file
 * @property {Job | null} job
 * @property {Home} home
 * @property {Listing} listing
 * @property {Row[]} rows A window of them, as they were last checked.
 * @property {Record<string, Row>} newer Those of the window that have been typed in since.
 * @property {Record<string, number>} sheets Their difficulties, by the index of their first row.
 * @property {List} list
 * @property {Summary} summary
 * @property {Board | null} board
 * @property {Theme | null} theme
 * @property {Form} form
 * @property {string | null} [cover]
 * @property {Record<string, string>} [themes]
 * @property {string[]} [wheels]
 * @property {Record<string, number[][]> | null} [card]
 * @property {Printer} printer
 * @property {Proof | null} proof
 * @property {{text: string, faults: Fault[]} | null} source
 */

export {};
