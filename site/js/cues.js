// What a moment of play sounds and feels like. Every sound is synthesised, so none is downloaded.

import { settings } from "./settings.js";

/** @typedef {[from: number, to: number, start: number, length: number, wave?: OscillatorType]} Note Hertz and seconds. */

/** @param {number[]} pitches @param {number} gap @param {number} length @returns {Note[]} */
const run = (pitches, gap, length) => pitches.map((pitch, at) => [pitch, pitch, at * gap, length]);

/** @type {Record<string, {notes: Note[], buzz?: number[]}>} */
const CUES = {
  tap: { notes: [[620, 300, 0, 0.06]] },
  spread: { notes: run([392, 494, 587, 784], 0.035, 0.12) },
  flag: { notes: [[700, 1050, 0, 0.08]], buzz: [12] },
  press: { notes: [], buzz: [20] },
  step: { notes: [[300, 220, 0, 0.04]] },
  slide: {
    notes: [
      [200, 300, 0, 0.13],
      [620, 300, 0.13, 0.06],
    ],
  },
  bump: { notes: [[150, 90, 0, 0.09]], buzz: [12] },
  hit: { notes: [[220, 60, 0, 0.15, "sawtooth"]], buzz: [18] },
  reward: { notes: run([988, 1319], 0.07, 0.2), buzz: [12] },
  win: { notes: run([523, 659, 784, 1047, 1319], 0.09, 0.5), buzz: [30, 60, 30, 60, 70] },
  lose: { notes: [[180, 40, 0, 0.45, "sawtooth"]], buzz: [120] },
};
const LOUDNESS = { triangle: 0.2, other: 0.08 };
// Fast bots would otherwise drone.
const LEAST_GAP_MS = 45;
const TESSERAE = 44;
const COLOURS = ["terracotta", "lapis", "verdigris", "gold"];

/** @type {AudioContext | undefined} */
let audio;
/** @type {Record<string, number>} */
const lastHeard = {};

/** @param {AudioContext} context @param {Note} note */
function sound(context, [from, to, start, length, type = "triangle"]) {
  const [begin, end] = [context.currentTime + start, context.currentTime + start + length];
  const [voice, volume] = [new OscillatorNode(context, { type }), new GainNode(context, { gain: 0 })];
  voice.frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, end);
  volume.gain
    .setValueAtTime(0, begin)
    .linearRampToValueAtTime(type === "triangle" ? LOUDNESS.triangle : LOUDNESS.other, begin + 0.005)
    .exponentialRampToValueAtTime(0.001, end);
  voice.connect(volume).connect(context.destination);
  voice.start(begin);
  voice.stop(end);
}

function shower() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const cloud = Object.assign(document.createElement("div"), { className: "shower" });
  for (let at = 0; at < TESSERAE; at++) {
    const piece = cloud.appendChild(document.createElement("i"));
    const colour = COLOURS[at % COLOURS.length];
    piece.style.cssText = `--x:${Math.random() * 2 - 1};--y:${Math.random()};background:var(--${colour})`;
  }
  cloud.addEventListener("animationend", () => cloud.remove());
  document.getElementById("game")?.append(cloud);
}

/** @param {string} name */
export function cue(name) {
  const { notes, buzz } = CUES[name];
  if (document.hidden || performance.now() - (lastHeard[name] ?? -Infinity) < LEAST_GAP_MS) return;
  lastHeard[name] = performance.now();
  if (name === "win") shower();
  // Until the player has touched the page, a browser refuses both, and would play the sounds all at once later.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (buzz && settings.vibration) navigator.vibrate?.(buzz);
  if (!settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const note of notes) sound(audio, note);
}
