// A few lines that float above the hand for a while.

/** @import {Line} from "./types.js" */
import { byId } from "./dom.js";
import { lines } from "./text.js";

const TOAST_MS = 6000;
let timer = 0;

/** @param {Line[]} told */
export function toast(told) {
  const node = byId("toast");
  // An open dialog is on top of all else, and hides the rest from a screen reader.
  (document.querySelector("dialog[open]") ?? byId("floating")).prepend(node);
  node.replaceChildren(...lines(told));
  node.hidden = !told.length;
  clearTimeout(timer);
  timer = setTimeout(() => (node.hidden = true), TOAST_MS);
}

// A dialog that closes would take the toast out of view with it.
addEventListener("close", () => byId("floating").prepend(byId("toast")), true);
