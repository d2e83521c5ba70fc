// What the server last said about the seat, the members and the channels, and the page's words.

/** @import { Emoji, Named, Room } from "./types.js" */

import { element } from "./dom.js";

/** @type {Room} */
export const room = { seat: "", channel: "", bot: "", language: "", languages: {}, words: {}, members: [], roles: [], channels: [] };

/** @param {string} key @param {Record<string, string>} values */
export const say = (key, values = {}) =>
  (room.words[key] ?? "").replace(/%(\w+)%/g, (_, name) => values[name]);

/** @param {Named[]} list @param {string} id */
export const nameIn = (list, id) => list.find((item) => item.id === id)?.name ?? say("unknown");

export const seats = () => room.members.filter((member) => member.id !== room.bot);

/** @param {string} id */
export const avatar = (id) => element("img", { className: "avatar", src: `/avatars/${id}`, alt: "" });

/** @param {Emoji} shown */
export const emoji = ({ id, name }) =>
  id
    ? element("img", { className: "emoji", src: `/emojis/${id}`, alt: `:${name}:`, draggable: false })
    : element("span", { className: "glyph" }, name);

export function liveTable() {
  return `/live-table?${new URLSearchParams({ seat: room.seat, channel: room.channel, language: room.language })}`;
}
