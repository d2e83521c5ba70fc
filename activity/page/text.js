// Words and dice. All of the words come from the server.

/** @import {Die, Line, Text} from "./types.js" */
import { element } from "./dom.js";

/** @type {Record<string, string>} */
let words = {};

/** @param {Record<string, string>} given */
export function useWords(given) {
  words = given;
  document.documentElement.lang = given.language;
}

/** Until the server sends this viewer's own words. Someone who came by invitation is not sent to Discord. */
export function speakToVisitor() {
  for (const key of Object.keys(words)) words[key] = words[`${key}_visitor`] ?? words[key];
}

/** @param {string} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  return words[key].replace(/%(\w+)%/g, (_, name) => String(values[name]));
}

/** @param {Die} shown */
export function die({ face, paco, counts }) {
  const src = new URL(paco ? "paco.png" : `d${face}.png`, import.meta.url).href;
  const mark = counts === undefined ? "" : counts ? "counts" : "idle";
  return element("img", { className: `die ${mark}`, src, alt: paco ? say("paco") : String(face), draggable: false });
}

/** Or a face that comes up for the first time would be missing until its picture has arrived. */
export function preloadDice() {
  for (const face of [1, 2, 3, 4, 5, 6]) die({ face });
  die({ face: 1, paco: true });
}

/** @param {Text} [told] @returns {(Node | string)[]} */
export function text(told = "") {
  if (typeof told === "string") return told ? [told] : [];
  if ("length" in told) return Array.from(told).flatMap((part) => text(part));
  if ("bold" in told) return [element("b", {}, text(told.bold))];
  if ("name" in told) return [element("bdi", {}, told.name)];
  return ["code" in told ? told.code : die(told)];
}

/** @param {Line[]} given */
export function lines(given = []) {
  return given.map((line) => element("p", { className: line.small ? "small" : "" }, text(line.text)));
}

/** For a screen reader. @param {Text} [told] */
export function spoken(told) {
  const whole = element("p", {}, text(told));
  whole.querySelectorAll("img").forEach((picture) => picture.replaceWith(`${picture.alt} `));
  return whole.textContent ?? "";
}
