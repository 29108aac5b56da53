/** A small synthesiser. A browser lets it make sound only after a click or a key press. */

/**
 * @typedef {object} Voice
 * @property {OscillatorType} [wave]
 * @property {number} [volume]
 * @property {number} [slide] In semitones, by the note's end.
 * @property {boolean} [held] Whether it keeps its strength, like a horn, or dies away like a bell.
 */

/** @type {{audio: AudioContext, out: AudioNode} | undefined} */
let amplifier;
let muted = false;

/**
 * Turns all sound off, or back on.
 * @param {boolean} on
 */
export function mute(on) {
  muted = on;
}

/** Tells whether the audio is running. */
export function canSound() {
  return amplifier?.audio.state === "running";
}

/**
 * Starts the audio. It must be called during a click or a key press.
 * @param {() => void} onChange Called whenever the audio starts or stops running.
 */
export function allowSound(onChange) {
  if (!amplifier) {
    const audio = new AudioContext();
    audio.onstatechange = onChange;
    const out = new DynamicsCompressorNode(audio);
    out.connect(new BiquadFilterNode(audio, { frequency: 4200 })).connect(audio.destination);
    amplifier = { audio, out };
  }
  amplifier.audio.resume();
}

/**
 * Plays one note.
 * @param {number} pitch As in MIDI: 60 is middle C.
 * @param {number} after In seconds from now.
 * @param {number} seconds
 * @param {Voice} [voice]
 */
export function note(pitch, after, seconds, { wave = "sine", volume = 0.3, slide = 0, held } = {}) {
  if (muted || amplifier?.audio.state !== "running") return;
  const { audio, out } = amplifier;
  const [start, end] = [audio.currentTime + after, audio.currentTime + after + seconds];
  const tone = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** ((pitch - 69) / 12) });
  const loudness = new GainNode(audio, { gain: 0 });
  tone.detune.setValueAtTime(0, start).linearRampToValueAtTime(slide * 100, end);
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.006);
  if (held) loudness.gain.setValueAtTime(volume, start + seconds * 0.7);
  loudness.gain.exponentialRampToValueAtTime(0.0005, end);
  tone.connect(loudness).connect(out);
  tone.start(start);
  tone.stop(end);
}
