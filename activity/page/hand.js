// What is in front of the viewer: their dice and their buttons, or the verdict of an ending.

/** @import {DieInHand, Frame, Hand, Landing} from "./types.js" */
import { button, orderButton } from "./controls.js";
import { cup } from "./cup.js";
import { byId, element, redraw } from "./dom.js";
import { plaque } from "./felt.js";
import { throwWith } from "./gestures.js";
import { showHints } from "./hints.js";
import { preference } from "./storage.js";
import { guarded } from "./taps.js";
import { die, lines, say, text } from "./text.js";

export const covering = preference("covered");
const [tabs, tray, verdict, rows] = ["tabs", "tray", "verdict", "rows"].map((id) => element("div", { id }));
byId("hand").append(tabs, tray, verdict, rows);
// Prompts come and go, so they sit in the header, where that moves no other button.
const prompts = element("div", { id: "prompts" });
byId("more").before(prompts);

/** @type {Frame} */
let shown;
/** @type {string | undefined} On a shared phone, who is holding it. Only a tap on a name changes that. */
let holder;
/** @type {Set<string>} */
let tumbled = new Set();

/** @param {Frame} frame */
export function showHand(frame = shown) {
  const { table, own } = frame;
  shown = frame;
  const shared = own.hands.some((each) => each.secret) && own.seats.length > 1;
  const held = shared ? own.hands.find((each) => each.player === holder) : own.hands[0];
  const hand = held ?? {};
  const seat = table.seats.find((each) => each.id === hand.player);
  const cover = shared ? say("dice_of", { name: seat?.name ?? "" }) : hand.secret && covering.on ? say("hold_to_look") : "";
  const { showing } = table;

  // The hand keeps its height through an ending, so that the seats stay where they are.
  const node = byId("hand");
  if (showing && !node.style.minHeight && tray.firstChild) node.style.minHeight = `${node.offsetHeight}px`;
  if (!showing) node.style.minHeight = "";
  node.style.setProperty("--colour", seat?.colour ?? "");

  const names = shared ? table.seats.filter((each) => own.hands.some((other) => other.player === each.id)) : [];
  redraw(tabs, [names.map((each) => each.name), hand.player, table.turn], () => names.map((each) => tab(each.id, each.name, hand)));
  redraw(tray, [hand.player, hand.dice, hand.note, hand.last_throw, hand.throw, cover], () => {
    if (shared && !held) return [element("p", { className: "lid" }, say("who_holds"))];
    if (!hand.player) return [hand.note && element("p", { className: "invitation" }, text(hand.note))];
    const note = hand.throw && !hand.dice ? say("how_to_throw") : hand.note;
    return [...dice({ ...hand, note }, cover), hand.aside && button({ ...hand.aside, tone: "aside" })];
  });
  redraw(verdict, showing && table.endings, () => [
    showing?.counted && plaque(showing.counted, element("span", { id: "count" }, "0")),
    showing && element("div", { className: "told" }, lines(showing.verdict)),
  ]);
  // Without a holder the buttons still take up their room.
  const buttons = (held ?? own.hands[0])?.rows ?? [];
  rows.classList.toggle("unheld", !held);
  redraw(rows, buttons, () => buttons.map((row) => element("div", { className: "row" }, row.map((each) => button(each)))));
  redraw(prompts, own.prompts, () => (own.prompts ?? []).map((each) => button(each)));
  throwWith(hand.throw ?? "");
  showHints((hand.hints ?? []).filter(({ about }) => !hand.pointing && !(cover && about === "dice")));
}

/** @param {string} player @param {string} name @param {Hand} hand */
function tab(player, name, hand) {
  const onclick = () => {
    holder = player;
    showHand();
  };
  const properties = { key: `tab-${player}`, ariaPressed: String(player === hand.player), onclick };
  return guarded(element("button", { ...properties, ariaCurrent: String(player === shown.table.turn) }, name), player);
}

/** @param {Hand} hand @param {string} cover what its lid says, if it has one */
function dice(hand, cover) {
  const before = tumbled;
  tumbled = new Set();
  const nodes = (hand.dice ?? []).map((each, place) => {
    const landing = `${hand.player} ${place} ${each.throw}`;
    tumbled.add(landing);
    return inTray(each, place, Boolean(each.throw) && !before.has(landing));
  });
  const lying = hand.last_throw ? leftLying(hand.last_throw) : element("div", { className: "dice", role: "group", ariaLabel: say("dice") }, nodes);
  const note = element("p", { className: "note" }, text(hand.note));
  if (!cover) return [hand.secret && cup(""), lying, note];
  const lid = element("button", { key: "lid", className: "lid" }, cup(""), cover);
  const box = element("div", { className: "covered" }, lying, note, lid);
  /** @param {boolean} open */
  const look = (open) => box.classList.toggle("open", open);
  lid.onpointerdown = () => look(true);
  lid.onpointerup = lid.onpointerleave = lid.onpointercancel = lid.onblur = () => look(false);
  lid.oncontextmenu = (event) => event.preventDefault();
  // A keyboard or a screen reader cannot hold, so there it opens and closes.
  lid.onclick = ({ detail }) => detail === 0 && look(!box.classList.contains("open"));
  return [box];
}

/** @param {Landing} last */
function leftLying({ dice, who, value }) {
  return element("div", { className: "dice last" }, dice.map(die), element("p", {}, element("small", {}, text(who)), element("b", {}, text(value))));
}

/** @param {DieInHand} lying @param {number} place @param {boolean} tumbles */
function inTray(lying, place, tumbles) {
  const picture = die(lying.die);
  picture.classList.toggle("tumbles", tumbles);
  picture.style.setProperty("--place", String(place));
  const { order, caption } = lying;
  const label = caption && element("small", {}, text(caption));
  if (!order) return element("span", { className: "slot" }, picture, label);
  const properties = { key: `hold-${place}`, className: "slot", ariaLabel: `${caption} ${picture.alt}` };
  return orderButton(order, properties, picture, label);
}
