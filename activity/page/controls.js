// Buttons, and giving the orders that they carry.

/** @import {Button, Choices, Line, Order} from "./types.js" */
import { byId, element } from "./dom.js";
import { send } from "./socket.js";
import { lines, say, text } from "./text.js";

const SECOND_TAP_MS = 450;
const TOAST_MS = 6000;
let busy = false;
let toastTimer = 0;

/**
 * All controls rest until the answer is there, and until a second tap can no longer come.
 * @param {Order} order
 * @param {{atOnce?: boolean}} how `atOnce` is for what was typed or picked, which is never a second tap.
 */
export async function give(order, { atOnce } = {}) {
  if (busy && !atOnce) return false;
  document.body.ariaBusy = String((busy = true));
  const rested = new Promise((resolve) => setTimeout(resolve, SECOND_TAP_MS));
  closeChoices();
  const refusal = (await send(order)) ?? [{ text: [{ text: say("not_sent") }] }];
  toast(refusal);
  rested.then(() => (document.body.ariaBusy = String((busy = false))));
  return !refusal.length;
}

/** @param {Line[]} told */
export function toast(told) {
  const node = byId("toast");
  // An open dialog is on top of all else, and hides the rest from a screen reader.
  (document.querySelector("dialog[open]") ?? byId("floating")).prepend(node);
  node.replaceChildren(...lines(told));
  node.hidden = !told.length;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (node.hidden = true), TOAST_MS);
}

/**
 * @param {Button} shown
 * @param {() => void} done called once it has been dealt with
 */
export function button(shown, done = () => {}) {
  const { key, order, choices } = shown;
  const both = order || shown.tone === "bid" ? choices : undefined;
  const node = control(key, Boolean(order ?? choices?.options.length), shown.tone, text(shown.label));
  if (shown.name) node.ariaLabel = shown.name;
  let askedAt = 0;
  node.onclick = async () => {
    if (node.ariaDisabled === "true") return;
    if (shown.confirm && !askedAt) {
      askedAt = performance.now();
      node.textContent = shown.confirm;
    } else if (order) {
      if (performance.now() - askedAt > SECOND_TAP_MS && (await give(order))) done();
    } else if (choices) {
      done();
      openChoices(choices);
    }
  };
  if (!both) return node;
  const more = control(`${key}-more`, both.options.length > 1, "other", ["±"]);
  more.ariaLabel = both.name;
  more.onclick = () => more.ariaDisabled === "false" && openChoices(both);
  return element("div", { className: "pair" }, more, node);
}

export function closeChoices() {
  byId("choices").hidden = true;
}

/**
 * One that cannot be used keeps its place and its focus, so that a keyboard is not thrown back to the top.
 * @param {string} key @param {boolean} usable @param {string | undefined} tone @param {(Node | string)[]} label
 */
function control(key, usable, tone, label) {
  const properties = { key, className: `button ${tone ?? ""}`, ariaDisabled: String(!usable), tabIndex: usable ? 0 : -1 };
  return element("button", { type: "button", ...properties }, label);
}

/** They open above the hand, so a second tap lands on nothing new. @param {Choices} choices */
function openChoices({ name, title, order, field, options }) {
  const node = byId("choices");
  const picks = options.map(([value, label]) =>
    element("button", { className: "button", onclick: () => give({ ...order, [field]: value }) }, label),
  );
  const close = element("button", { className: "close", ariaLabel: say("close"), onclick: closeChoices }, "✕");
  const grid = element("div", { className: typeof options[0][0] === "number" ? "numbers" : "names" }, picks);
  node.replaceChildren(element("p", {}, text(title)), close, grid);
  Object.assign(node, { hidden: false, ariaLabel: name });
  picks[0].focus({ preventScroll: true });
}

addEventListener("keydown", ({ key }) => key === "Escape" && closeChoices());
byId("felt").addEventListener("click", closeChoices);
