// The felt: everyone's seat, and the plaque in the middle.

/** @import {Frame, Order, Place, Plaque, Seat} from "./types.js" */
/** @import {Box} from "./seating.js" */
import { orderButton } from "./controls.js";
import { cup } from "./cup.js";
import { byId, element, redraw } from "./dom.js";
import { arrange } from "./seating.js";
import { die, say, text } from "./text.js";

const NARROW = 76;
/** @type {Map<string, HTMLElement>} */
const nodes = new Map();
/** @type {Frame | undefined} */
let shown;

/** @param {string} player */
export function seatOf(player) {
  return nodes.get(player);
}

/** @param {Frame} frame */
export function showFelt(frame) {
  shown = frame;
  const { seats, phase, turn, moves, endings } = frame.table;
  const pointing = Object.assign({}, ...frame.own.hands.map((hand) => hand.pointing));
  for (const [player, node] of nodes) {
    if (seats.some((seat) => seat.id === player)) continue;
    node.remove();
    nodes.delete(player);
  }
  seats.forEach((seat, number) => {
    const node = nodes.get(seat.id) ?? newSeat(seat.id);
    const list = byId("seats");
    if (list.children[number] !== node) list.insertBefore(node, list.children[number] ?? null);
    const { place } = seat;
    node.style.setProperty("--colour", seat.colour);
    node.dataset.tone = place.tone ?? "";
    node.classList.toggle("away", Boolean(seat.away));
    node.ariaCurrent = String(seat.id === turn);
    const [plate, lying, note, fresh, target] = node.children;
    redraw(plate, [seat.name, seat.avatar, seat.marks, seat.crowned, seat.total], () => namePlate(seat));
    const waiting = phase === "lobby" || (phase === "finished" && !place.value);
    redraw(lying, [place.dice, place.covered, place.covered && endings, waiting], () => (waiting ? [cup("")] : onTheFelt(place)));
    redraw(note, place.value, () => text(place.value));
    note.classList.toggle("in-words", /\p{L}/u.test(note.textContent ?? ""));
    redraw(fresh, [seat.fresh && moves, place.outcome], () => chips(seat, place));
    redraw(target, pointing[seat.id], () => [pointing[seat.id] && pointer(seat, pointing[seat.id])]);
  });
  const middle = frame.table.plaque;
  redraw(byId("middle"), middle, () => [middle.caption && plaque(middle)]);
  layOut();
}

function layOut() {
  if (!shown) return;
  const { seats } = shown.table;
  const { clientWidth, clientHeight } = byId("cloth");
  const boxes = arrange(seats.length, clientWidth, clientHeight);
  const own = Math.max(0, seats.findIndex((seat) => seat.id === shown?.own.seats[0]));
  const most = Math.max(2, ...seats.map(({ place }) => place.dice?.length ?? 0));
  seats.forEach((seat, number) => {
    const box = boxes.seats[(number - own + seats.length) % seats.length];
    const node = /** @type {HTMLElement} */ (nodes.get(seat.id));
    const plate = Math.min(Math.max(15, Math.min(box.height * 0.36, box.width * 0.24)), 44);
    const [width, height] = [box.width - 6, box.height - plate - 6];
    // In one row, or in two where that makes them larger. Two dice leave room for their value.
    const inOne = Math.min(width / Math.max(most, 3.3), height);
    const inTwo = most > 3 ? Math.min(width / 3, height / 2) : 0;
    const side = inTwo > inOne * 1.15 ? inTwo : inOne;
    node.classList.toggle("narrow", box.width < NARROW);
    node.style.setProperty("--in-a-row", String(side === inOne ? most : 3));
    position(node, box);
    node.style.setProperty("--width", `${box.width}px`);
    node.style.setProperty("--plate", `${plate}px`);
    node.style.setProperty("--die", `${Math.floor(Math.min(side, 64)) - 2}px`);
  });
  position(byId("middle"), boxes.middle);
  const pointing = shown.own.hands.some((hand) => hand.pointing);
  position(byId("stage"), pointing ? boxes.middle : { x: 0, y: 0, width: clientWidth, height: clientHeight });
}

/** @param {HTMLElement} node @param {Box} box */
function position(node, { x, y, width, height }) {
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** @param {string} player */
function newSeat(player) {
  const parts = ["plate", "lying", "note", "chips", "target"].map((className) => element("div", { className }));
  const node = element("li", { className: "seat" }, parts);
  nodes.set(player, node);
  return node;
}

/** @param {string} name @param {string?} [avatar] */
export function face(name, avatar) {
  const node = element("span", { className: "face", ariaHidden: "true" }, [...name][0]?.toUpperCase());
  if (avatar) node.append(element("img", { src: avatar, alt: "", onerror: () => node.lastChild?.remove() }));
  return node;
}

/** @param {Seat} seat */
function namePlate({ name, avatar, marks = [], crowned, total }) {
  return [
    face(name, avatar),
    crowned && element("span", { className: "crown", role: "img", ariaLabel: say("crown") }, "👑"),
    element("bdi", { className: "name" }, name),
    marks.map(([mark, meaning]) => element("span", { role: "img", ariaLabel: meaning, title: meaning }, mark)),
    total && element("span", { className: "total", title: say("tonight") }, total),
  ];
}

/** @param {Place} place */
function onTheFelt({ dice = [], covered }) {
  return [
    dice.length > 0 && element("div", { className: "dice" }, dice.map(die)),
    covered ? cup(String(covered), say("dice_left", { count: covered })) : null,
  ];
}

/** @param {Seat} seat @param {Place} place */
function chips({ fresh }, { outcome }) {
  return [outcome && element("span", { className: "outcome" }, outcome), fresh && element("span", { className: "sips" }, fresh)];
}

/** @param {Seat} seat @param {Order} order */
function pointer({ id, name }, order) {
  return orderButton(order, { key: `point-${id}`, ariaLabel: say("point_at", { name }) });
}

/** @param {Plaque} shown @param {Node} [before] */
export function plaque({ caption, value, detail }, before) {
  return element(
    "div",
    { className: "plaque" },
    element("p", { className: "caption" }, text(caption)),
    value && element("p", { className: "value" }, before, text(value)),
    detail && element("p", { className: "detail" }, text(detail)),
  );
}

new ResizeObserver(layOut).observe(byId("cloth"));
