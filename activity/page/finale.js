// The podium and the awards, in place of the seats.

/** @import {Finale, Finisher, Prize} from "./types.js" */
import { byId, element, redraw } from "./dom.js";
import { face } from "./felt.js";
import { text } from "./text.js";

const CONFETTI = 16;

/** @param {Finale} [finale] */
export function showFinale(finale) {
  document.body.classList.toggle("finale", Boolean(finale));
  redraw(byId("finale"), finale, () => {
    if (!finale) return [];
    const ranks = [...new Set(finale.podium.map(({ rank }) => rank))];
    const steps = ranks.map((rank) => step(finale.podium.filter((each) => each.rank === rank)));
    const podium = element("ol", { className: "podium" }, steps);
    return [
      Array.from({ length: CONFETTI }, confetto),
      element("div", { className: "places" }, podium, element("p", { className: "others" }, text(finale.others))),
      element("ul", { className: "awards" }, finale.awards.map(prize)),
    ];
  });
}

/** Players who tie share one step. @param {Finisher[]} tied */
function step(tied) {
  const [{ rank, feat }] = tied;
  const node = element(
    "li",
    { className: `place-${rank}` },
    element("div", { className: "finishers" }, tied.map(finisher)),
    element("div", { className: "block" }, element("b", {}, String(rank)), feat && element("small", {}, feat)),
  );
  node.style.setProperty("--tied", String(tied.length));
  return node;
}

/** @param {Finisher} shown */
function finisher({ rank, name, colour, avatar }) {
  const trophy = rank === 1 && element("span", { className: "trophy", ariaHidden: "true" }, "🏆");
  const node = element("div", {}, trophy, face(name, avatar), element("bdi", {}, name));
  node.style.setProperty("--colour", colour);
  return node;
}

/** @param {Prize} shown */
function prize({ emoji, title, name, reason }) {
  const who = element("p", {}, element("b", {}, title), " ", element("bdi", {}, name));
  return element("li", {}, element("span", { ariaHidden: "true" }, emoji), element("div", {}, who, element("small", {}, reason)));
}

/** @param {unknown} _ @param {number} place */
function confetto(_, place) {
  const node = element("i", { className: "confetto" });
  node.style.setProperty("--across", String((place + 0.5) / CONFETTI));
  node.style.setProperty("--late", String(((place * 7) % CONFETTI) / CONFETTI));
  return node;
}
