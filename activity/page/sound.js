// The game's sounds, one after another, and the chime that says it is your turn.

/** @import {PageSound} from "./types.js" */
import { preference } from "./storage.js";

/** A sound that would start later than this is dropped. */
const MOST_SECONDS_BEHIND = 2.5;
const chosenSilence = preference("silent");
/** Whether the table is heard from a television or in voice, and whether they want it here all the same. */
let elsewhere = false;
let wantedHere = false;
export const silence = {
  get on() {
    return isSilenced() || (elsewhere && !wantedHere);
  },
  toggle() {
    wantedHere = this.on;
    // A table that is heard elsewhere is silent here by default, so that silence is not stored as a choice.
    if (wantedHere ? chosenSilence.on : !elsewhere) chosenSilence.toggle();
  },
};
let becameAudible = () => {};
/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer?>>} */
const clips = new Map();
/** @type {PageSound[]} */
let held = [];
let freeAt = 0;
let queue = Promise.resolve();

/** The sounds of an ending wait for `release`. @param {PageSound[]} sounds @param {boolean} heardElsewhere */
export function hear(sounds, heardElsewhere) {
  elsewhere = heardElsewhere;
  if (silence.on) return;
  held.push(...sounds);
  if (audible()) sounds.forEach(({ address }) => clip(address));
  release("now");
}

/** @param {PageSound["when"]} moment */
export function release(moment) {
  const due = held.filter(({ when }) => when === moment);
  held = moment === "after" ? [] : held.filter(({ when }) => when !== moment);
  for (const sound of due) queue = queue.then(() => play(sound));
}

export function chime() {
  const output = audible();
  if (!output) return;
  [880, 1320].forEach((frequency, place) => {
    const start = output.currentTime + place * 0.11;
    const [tone, loudness] = [new OscillatorNode(output, { frequency }), new GainNode(output)];
    loudness.gain.setValueAtTime(0.07, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(loudness).connect(output.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  });
}

/** @param {PageSound} sound */
async function play({ address, volume }) {
  const output = audible();
  const buffer = output && (await clip(address));
  if (!output || !buffer || freeAt > output.currentTime + MOST_SECONDS_BEHIND) return;
  const source = new AudioBufferSourceNode(output, { buffer });
  source.connect(new GainNode(output, { gain: volume })).connect(output.destination);
  const start = Math.max(freeAt, output.currentTime);
  source.start(start);
  freeAt = start + buffer.duration * 0.8; // The next may begin in its echo.
}

/** @param {string} address */
function clip(address) {
  if (!clips.has(address)) {
    const decoded = fetch(address).then(async (answer) => (await context?.decodeAudioData(await answer.arrayBuffer())) ?? null);
    clips.set(address, decoded.catch(() => (clips.delete(address), null)));
  }
  return clips.get(address);
}

/** A television has no menu in which to undo a choice that was made in another tab. */
function isSilenced() {
  return chosenSilence.on && !document.body.matches(".television");
}

function audible() {
  return context?.state === "running" && !isSilenced() ? context : null;
}

export function isAudible() {
  return Boolean(audible());
}

/** @param {() => void} listener */
export function whenAudible(listener) {
  becameAudible = listener;
}

/** Most browsers allow it only after a touch or a key. A television's may not ask for one. */
export function tryToSound() {
  if (!window.AudioContext) return;
  context ??= Object.assign(new AudioContext(), { onstatechange: () => becameAudible() });
  context.resume().catch(() => {});
}

for (const event of ["pointerup", "keydown"]) addEventListener(event, tryToSound);
