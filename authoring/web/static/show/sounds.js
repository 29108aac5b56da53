/** The show's sounds. Pitches are MIDI numbers, in which 60 is middle C. */

import { note } from "./synth.js";

/** @typedef {import("./protocol.js").Sound | "peg" | "second"} SoundName */

/**
 * Rings a bell, after some seconds.
 * @param {number} pitch
 * @param {number} [after]
 */
function bell(pitch, after = 0, volume = 0.3) {
  note(pitch, after, 1.1, { volume });
  note(pitch + 19, after, 0.3, { volume: volume / 5 });
}

/**
 * Rings bells one after another.
 * @param {number[]} pitches
 * @param {number} step In seconds.
 */
function chimes(pitches, step, volume = 0.22) {
  for (const [index, pitch] of pitches.entries()) bell(pitch, index * step, volume);
}

/**
 * Plays a fanfare of chords.
 * @param {number} beat In seconds.
 * @param {[number, ...number[]][]} chords Each has its length in beats, then its pitches.
 */
function brass(beat, chords) {
  let after = 0;
  for (const [beats, ...pitches] of chords) {
    for (const pitch of pitches) {
      note(pitch, after, beats * beat, { wave: "sawtooth", volume: 0.07, held: true });
      note(pitch + 0.08, after, beats * beat, { wave: "triangle", volume: 0.1, held: true });
    }
    after += beats * beat;
  }
}

/**
 * Sounds the buzzer for a mistake.
 * @param {number} after
 * @param {number} seconds
 */
function rasp(after, seconds) {
  for (const pitch of [45, 46]) {
    note(pitch, after, seconds, { wave: "sawtooth", volume: 0.16, held: true });
  }
}

/** @type {Record<SoundName, (times: [number, number][]) => void>} */
const SOUNDS = {
  round: () =>
    brass(0.13, [
      [1, 62],
      [1, 67],
      [1, 69],
      [5, 55, 67, 71, 74],
    ]),
  money: () => chimes([79, 86], 0.09),
  "free-spin": () => chimes([74, 78, 81, 86, 90], 0.07),
  prize: () => chimes([79, 83, 86, 91, 86, 91, 95], 0.08),
  "lose-turn": () =>
    brass(0.22, [
      [1, 58, 62],
      [3, 54, 57],
    ]),
  bankrupt: () => note(86, 0, 1.3, { wave: "triangle", volume: 0.4, slide: -40, held: true }),
  letters: (times) => {
    for (const [lights, turns] of times) {
      bell(84, lights);
      note(60, turns, 0.09, { wave: "triangle", slide: 9 });
    }
  },
  found: () => chimes([88, 91], 0.06, 0.12),
  reveal: () => bell(81, 0, 0.16),
  buzz: () => chimes([86, 91, 86, 91], 0.07, 0.34),
  miss: () => rasp(0, 0.45),
  wrong: () => [0, 0.26].map((after) => rasp(after, 0.22)),
  pass: () => note(57, 0, 0.35, { wave: "triangle", slide: -5 }),
  sweep: () => chimes([67, 69, 71, 74, 76, 79, 81, 83, 86, 88], 0.08, 0.14),
  solved: () =>
    brass(0.14, [
      [2, 55, 67, 71],
      [1, 69, 72],
      [2, 59, 71, 74],
      [1, 72, 76],
      [2, 62, 74, 78],
      [8, 43, 67, 71, 74, 79],
    ]),
  unsolved: () =>
    brass(0.3, [
      [1, 59, 62],
      [1, 58, 61],
      [4, 45, 57, 60],
    ]),
  finale: () =>
    brass(0.16, [
      [1, 62],
      [1, 67],
      [1, 71],
      [3, 55, 71, 74],
      [1, 64],
      [1, 69],
      [1, 72],
      [3, 57, 72, 76],
      [2, 51, 70, 75],
      [2, 53, 72, 77],
      [2, 50, 74, 78],
      [12, 43, 55, 71, 74, 79],
    ]),
  peg: () => note(77, 0, 0.035, { wave: "square", volume: 0.09, slide: -14 }),
  second: () => note(81, 0, 0.12, { volume: 0.2 }),
};

/**
 * Plays a sound.
 * @param {SoundName} name
 * @param {[number, number][]} [times] For each square: when it lights up, and when it turns.
 */
export function play(name, times = []) {
  SOUNDS[name](times);
}
