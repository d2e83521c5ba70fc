// Six reactions to give with one tap, and those of others, which rise from their seats.

/** @import {Frame, Reaction} from "./types.js" */
import { byId, element, redraw } from "./dom.js";
import { seatOf } from "./felt.js";
import { send } from "./socket.js";
import { preference } from "./storage.js";
import { say } from "./text.js";
import { toast } from "./toast.js";

const STAYS_MS = 2400;
export const hidingReactions = preference("no_reactions");
/** @type {Frame} */
let shown;
/** @type {Reaction[]} These are held back, since they would tell who has lost. */
let untilVerdict = [];

/** @param {Frame} frame */
export function showReactions(frame) {
  shown = frame;
  offerReactions();
  const { reactions = [], table } = frame;
  untilVerdict.push(...reactions.filter(({ when }) => when === "verdict"));
  reactions.filter(({ when }) => when !== "verdict").forEach(rise);
  if (!table.showing) releaseReactions();
}

export function offerReactions() {
  const offered = hidingReactions.on ? [] : Object.entries(shown.own.reactions ?? {});
  const node = Object.assign(byId("reactions"), { ariaLabel: say("reactions") });
  redraw(node, offered, () =>
    offered.map(([name, emoji]) => element("button", { key: `react-${name}`, ariaLabel: say(name), onclick: () => react(name) }, emoji)),
  );
}

export function releaseReactions() {
  untilVerdict.forEach(rise);
  untilVerdict = [];
}

/** Unlike a move, it does not make the other buttons rest. @param {string} reaction */
async function react(reaction) {
  const refusal = await send({ do: "react", reaction });
  if (refusal?.length) toast(refusal);
}

/** @param {Reaction} reaction */
function rise({ player, emoji }) {
  const seat = seatOf(player);
  if (!seat || hidingReactions.on || document.hidden) return;
  const name = shown.table.seats.find(({ id }) => id === player)?.name;
  const node = element("span", { className: "reaction", ariaHidden: "true" }, emoji, element("bdi", {}, name));
  seat.querySelector(".reaction")?.remove();
  seat.append(node);
  setTimeout(() => node.remove(), STAYS_MS);
}
