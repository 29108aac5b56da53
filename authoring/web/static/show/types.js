/** The views that web/show/views.py sends. Which parts there are depends on role and scene. */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {object | null} [send] Null if it cannot be used now.
 * @property {string} [go] A role that this window turns into.
 * @property {string} [open] A role that opens in a new window.
 * @property {string} [key]
 * @property {string} [also] A second key.
 * @property {string} [cap] What is printed on that key.
 * @property {string} [look]
 * @property {string} [help]
 * @property {number} [seat]
 * @property {boolean} [on]
 */

/**
 * @typedef {{label: string, button: Button, typing?: object}} AnswerField
 * @typedef {{buttons: Button[], letters: Button[], field: AnswerField | null, note?: string}} Controls
 * @typedef {{address: string, label: string, svg: string, secret?: boolean}} Code
 * @typedef {{name: string, bank: string, more: Button, less: Button, turn: Button}} Correction
 * @typedef {{name: string, seat: number, team: string, here: boolean, remove: Button}} Guest
 */

/**
 * @typedef {object} Panel
 * @property {string} title
 * @property {string} key
 * @property {boolean} usable
 * @property {boolean} [stays] Whether it stays open when a button in it is pressed.
 * @property {boolean} [on]
 * @property {string} [help]
 * @property {string} [warning]
 * @property {Button[]} [buttons]
 * @property {Code | null} [code]
 * @property {Guest[]} [guests]
 * @property {Correction[]} [rows]
 * @property {string} [amount]
 * @property {number} [step]
 */

/**
 * @typedef {{label: string, value: string | number | boolean, send: object, options: string[][] | null}} Field
 * @typedef {{kind: Field, puzzle: Field, category: string, played: string, remove: Button}} PlannedRound
 */

/**
 * @typedef {object} Setup
 * @property {string} title
 * @property {boolean} open
 * @property {string} teams
 * @property {{field: Field, remove: Button}[]} seats
 * @property {Button[]} add
 * @property {string} rounds
 * @property {Field} rules
 * @property {Field} sheet
 * @property {Field} clock
 * @property {PlannedRound[]} schedule
 * @property {Button} addRound
 */

/**
 * @typedef {object} Puzzle
 * @property {(string | null)[][]} rows Null is an unused window, and "" a closed one.
 * @property {Record<string, [number, number]>} turning By window: when it lights, and turns.
 * @property {string} category
 * @property {string} [hint]
 * @property {boolean} [won]
 */

/**
 * @typedef {object} Spin
 * @property {number} number
 * @property {number} angle Where the wheel comes to rest.
 * @property {number} seconds Until it does.
 * @property {boolean} raised
 * @property {{wedge: string, label: string} | null} result
 */

/**
 * @typedef {{name: string, score?: string, bank?: string, tokens?: number, phones?: number, state?: string}} Team
 * @typedef {{seat: number, place: number, name: string, score: string}} Place
 * @typedef {{result: string, podium: Place[], others: Place[]}} Finale
 * @typedef {{name: string, number: number, times?: [number, number][]}} Cue
 * @typedef {{seconds: number, left: number, running: boolean}} Clock
 * @typedef {{svg: string, wedges: number}} Wheel
 * @typedef {{backdrop: string, garland: string}} Scenery
 * @typedef {Record<string, string> & {palette: string[]}} Colours
 * @typedef {{colours: Colours, on: Colours, ornament: string, lettering: string, text_scale: number}} Theme
 * @typedef {{title: string, language: string, theme: Theme, words: Record<string, string>}} Look
 */

/**
 * @typedef {object} View
 * @property {"title" | "game" | "finale" | "booklet" | "joining" | "nothing"} scene
 * @property {string} problem
 * @property {Look} look
 * @property {number} revision
 * @property {Team[]} teams
 * @property {{name: string, kind: string, prize: string}} round
 * @property {Puzzle} puzzle
 * @property {{letter: string, called: boolean, picked: boolean}[]} letters
 * @property {{news: string, question: string}} caption
 * @property {Clock | null} clock
 * @property {Finale} finale
 * @property {Cue} [cue]
 * @property {Spin} spin
 * @property {Wheel} wheel
 * @property {Scenery} scenery
 * @property {Uint8Array | null} picture
 * @property {Code | null} invitation
 * @property {boolean} muted
 * @property {Controls} controls
 * @property {Button[]} tools
 * @property {Record<string, Panel>} panels
 * @property {string} [unsaved]
 * @property {{puzzle: string, peek: Button, answer: string, lines: string[]}} notes
 * @property {Setup} setup
 * @property {Button[]} ways
 * @property {string} heading
 * @property {number} seat
 * @property {{help: string, name: string, buttons: Button[]}} joining
 */

export {};
