// The ⋯ sheet: what is not needed every turn, and the panels that it leads to.

/** @import {Frame, ViewerFrame} from "./types.js" */
import { button, openPanelsWith } from "./controls.js";
import { byId, element, redraw } from "./dom.js";
import { shaking } from "./gestures.js";
import { covering, showHand } from "./hand.js";
import { notifying } from "./notifications.js";
import { hidingReactions, offerReactions } from "./reactions.js";
import { drawSections } from "./sections.js";
import { send } from "./socket.js";
import { silence } from "./sound.js";
import { guarded } from "./taps.js";
import { say } from "./text.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
const content = sheet.appendChild(element("div", { className: "content" }));
/** @type {ViewerFrame} */
let own;
let onDevice = false;
const CHOICES = { cover: covering, silence, notify: notifying, shake: shaking, hide_reactions: hidingReactions };

/** @param {Frame} frame */
export function showMenu(frame) {
  own = frame.own;
  Object.assign(byId("more"), { ariaLabel: say("menu"), hidden: !own.panels });
  if (!own.panels) close();
  else if (sheet.open) draw();
}

/** @param {string?} panel null for the menu itself */
async function open(panel) {
  onDevice = false;
  if (panel !== (own.panel ?? null)) await send({ do: "look", panel });
  draw();
  if (!sheet.open) sheet.showModal();
  if (panel === "guest") content.querySelector("input")?.focus();
}

function draw() {
  const { panel = onDevice ? "this_device" : "menu", sections = [] } = own;
  const source = own.panel ? sections : [own.menu, own.panels, own.seats, Object.values(CHOICES).map(({ on }) => on)];
  sheet.ariaLabel = say(panel);
  const unfolded = content.dataset.panel === panel ? [...content.querySelectorAll("details")].map((each) => each.open) : [];
  content.dataset.panel = panel;
  redraw(content, [panel, source], () => [
    element("h2", {}, say(panel)),
    element("button", { key: "close", className: "close", ariaLabel: say("close"), onclick: close }, "×"),
    own.panel ? drawSections(sections, close) : onDevice ? deviceChoices() : menu(),
  ]);
  content.querySelectorAll("details").forEach((each, place) => (each.open = unfolded[place] ?? each.open));
}

function close() {
  sheet.close();
}

function menu() {
  const onclick = () => {
    onDevice = true;
    draw();
  };
  return element(
    "div",
    { className: "menu" },
    own.seats.length > 0 && toggle("cover"),
    toggle("silence"),
    own.panels?.map((panel) => button({ key: panel, label: say(panel), panel })),
    element("button", { key: "this_device", className: "button", onclick }, say("this_device")),
    own.menu?.map((each) => button(each, close)),
  );
}

function deviceChoices() {
  const rows = [notifying.offered && toggle("notify"), shaking.offered && toggle("shake"), toggle("hide_reactions")];
  return element("div", { className: "menu" }, toggle("cover"), toggle("silence"), rows);
}

/** @param {keyof CHOICES} key */
function toggle(key) {
  const choice = CHOICES[key];
  const onclick = async () => {
    await choice.toggle();
    showHand();
    offerReactions();
    draw();
  };
  const properties = { key, className: "button toggle", role: "switch", ariaChecked: String(choice.on), onclick };
  return guarded(element("button", properties, say(key)), [key, choice.on]);
}

openPanelsWith(open);
byId("more").onclick = () => open(null);
sheet.onclose = () => send({ do: "look", panel: null });
sheet.addEventListener("click", ({ target }) => target === sheet && close());
