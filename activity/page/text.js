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

/** @param {string} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  return words[key].replace(/%(\w+)%/g, (_, name) => String(values[name]));
}

/** @param {Die} shown */
export function die(shown) {
  const src = new URL(`${shown.picture}.png`, import.meta.url).href;
  const mark = shown.counts === undefined ? "" : shown.counts ? "counts" : "idle";
  return element("img", { className: `die ${mark}`, src, alt: shown.name, draggable: false });
}

/** @param {Text} spans */
export function text(spans = []) {
  return spans.map((span) => (span.die ? die(span.die) : span.bold ? element("b", {}, span.text) : (span.text ?? "")));
}

/** @param {Line[]} given */
export function lines(given = []) {
  return given.map((line) => element("p", { className: line.small ? "small" : "" }, text(line.text)));
}

/** For a screen reader. @param {Text} spans */
export function spoken(spans = []) {
  return spans.map((span) => (span.die ? `${span.die.name} ` : span.text)).join("");
}
