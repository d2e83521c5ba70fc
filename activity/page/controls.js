// Buttons, and giving the orders that they carry.

/** @import {Button, Choices, Order} from "./types.js" */
/** @import {Child} from "./dom.js" */
import { byId, element } from "./dom.js";
import { ask } from "./question.js";
import { download, send } from "./socket.js";
import { guarded, restUntil, secondsInView } from "./taps.js";
import { say, text } from "./text.js";
import { toast } from "./toast.js";

/** The key of the button that opened the choices, and gets the focus back. */
let openedBy = "";
/** @type {(panel: string) => void} */
let openPanel;

/** @param {typeof openPanel} opener */
export function openPanelsWith(opener) {
  openPanel = opener;
}

/** Resolves to whether the server accepted the order. @param {Order} order */
export async function give(order) {
  closeChoices();
  const refusal = (await restUntil(send({ ...order, in_view: secondsInView() }))) ?? [{ text: say("not_sent") }];
  toast(refusal);
  return !refusal.length;
}

/**
 * @param {Order} order
 * @param {Record<string, unknown>} properties
 * @param {(Child | Child[])[]} label
 */
export function orderButton(order, properties, ...label) {
  return guarded(element("button", { ...properties, onclick: () => give(order) }, ...label), order);
}

/**
 * @param {Button} shown
 * @param {() => void} done called once it has been dealt with
 */
export function button(shown, done = () => {}) {
  const { key, order, choices, panel, link } = shown;
  const className = `button ${shown.tone ?? ""}`;
  if (link) return element("a", { key, className, href: link, target: "_blank", rel: "noopener" }, text(shown.label));
  if (shown.tone === "label") return element("span", { className: "label" }, text(shown.label));
  if (panel || shown.download) {
    const onclick = () => (panel ? openPanel(panel) : saveOwnData());
    return element("button", { key, className, ariaLabel: shown.name, onclick }, text(shown.label));
  }
  const node = control(key, Boolean(order ?? choices?.options.length), shown.tone, text(shown.label));
  if (shown.name) node.ariaLabel = shown.name;
  if (order) guarded(node, [order, shown.question]);
  node.onclick = async () => {
    if (node.ariaDisabled === "true") return;
    if (order && shown.question) {
      done();
      const answer = await ask(shown.question);
      if (answer) give(answer);
    } else if (order) {
      if (await give(order)) done();
    } else if (choices) {
      done();
      openChoices(choices, key);
    }
  };
  // A bid has both an order and choices, which get a ± button. It stays there while the bid is disabled.
  if (!choices || !(order || shown.tone === "bid")) return node;
  const more = control(`${key}-more`, choices.options.length > 1, "other", ["±"]);
  more.ariaLabel = choices.name;
  more.onclick = () => more.ariaDisabled === "false" && openChoices(choices, `${key}-more`);
  return element("div", { className: "pair" }, more, node);
}

async function saveOwnData() {
  const data = await download("data");
  if (data) element("a", { href: URL.createObjectURL(data), download: "dobbeltafel-data.json" }).click();
  else toast([{ text: say("not_downloaded") }]);
}

export function closeChoices() {
  const node = byId("choices");
  if (node.contains(document.activeElement)) /** @type {HTMLElement?} */ (byId("hand").querySelector(`[data-key="${openedBy}"]`))?.focus();
  node.hidden = true;
}

/**
 * A button that cannot be used keeps its place and its focus, so that a keyboard is not thrown back to the top.
 * @param {string} key @param {boolean} usable @param {string | undefined} tone @param {(Node | string)[]} label
 */
function control(key, usable, tone, label) {
  const properties = { key, className: `button ${tone ?? ""}`, ariaDisabled: String(!usable), tabIndex: usable ? 0 : -1 };
  return element("button", { type: "button", ...properties }, label);
}

/** The choices open above the hand, which stays in view. @param {Choices} choices @param {string} key */
function openChoices({ name, title, order, field, options }, key) {
  openedBy = key;
  const node = byId("choices");
  const picks = options.map(([value, label]) => orderButton({ ...order, [field]: value }, { className: "button" }, label));
  const close = element("button", { className: "close", ariaLabel: say("close"), onclick: closeChoices }, "×");
  const grid = element("div", { className: options.every(([, label]) => /^\d+$/.test(label)) ? "numbers" : "names" }, picks);
  node.replaceChildren(element("p", {}, text(title)), close, grid);
  Object.assign(node, { hidden: false, ariaLabel: name });
  picks[0].focus({ preventScroll: true });
}

addEventListener("keydown", ({ key }) => key === "Escape" && closeChoices());
byId("felt").addEventListener("click", closeChoices);
