// The list of messages. Only what changed is drawn again, and the view sticks to the newest.

/** @import { Message } from "./types.js" */

import { byId } from "./dom.js";
import { messageElement } from "./message.js";

const NEAR_BOTTOM = 60;
const [scroller, chat, latest] = ["scroller", "chat", "latest"].map(byId);
/** @type {Map<string, {message: Message, node: HTMLElement}>} */
const shown = new Map();
let following = true;
let lastTop = 0;

/** @param {string[]} order @param {Message[]} changed @param {boolean} redraw */
export function showChat(order, changed, redraw) {
  const kept = new Set(order);
  for (const [id, { node }] of shown) {
    if (kept.has(id)) continue;
    node.remove();
    shown.delete(id);
  }
  // A private answer lands at the bottom, wherever the button was that asked for it. One that comes unasked waits there.
  const asked = document.body.ariaBusy === "true";
  following ||= asked && changed.some((message) => message.ephemeral && !shown.has(message.id));
  const newest = order.at(-1);
  if (!following && newest && !shown.has(newest)) latest.hidden = false;
  if (redraw) for (const { message } of shown.values()) draw(message);
  changed.forEach(draw);
  order.forEach((id, index) => {
    const node = shown.get(id)?.node;
    if (node && chat.children[index] !== node) chat.insertBefore(node, chat.children[index] ?? null);
  });
  if (following) follow();
}

export function follow() {
  following = true;
  latest.hidden = true;
  scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
}

/** @param {Message} message */
function draw(message) {
  const node = messageElement(message);
  const old = shown.get(message.id)?.node;
  const focused = old?.contains(document.activeElement);
  old?.replaceWith(node);
  shown.set(message.id, { message, node });
  if (focused) /** @type {HTMLElement?} */ (node.querySelector("button:enabled"))?.focus({ preventScroll: true });
}

scroller.onscroll = () => {
  // A picture that loads pushes the bottom away too, but only a reader scrolls up.
  const atBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_BOTTOM;
  following = atBottom || (following && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
  if (following) latest.hidden = true;
};
latest.onclick = follow;

const watcher = new ResizeObserver(() => following && follow());
watcher.observe(scroller);
watcher.observe(byId("history"));
