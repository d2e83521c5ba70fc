// @ts-nocheck
// What the server last said about the seat, the members and the channels, and the page's words.

import { element } from "./dom.js";

export const room = { words: {}, members: [], roles: [], channels: [] };

export const say = (key, values = {}) =>
  (room.words[key] ?? "").replace(/%(\w+)%/g, (_, name) => values[name]);

export const nameIn = (list, id) => list.find((item) => item.id === id)?.name ?? say("unknown");

export const seats = () => room.members.filter((member) => member.id !== room.bot);

export const avatar = (id) => element("img", { className: "avatar", src: `/avatars/${id}`, alt: "" });

export const emoji = ({ id, name }) =>
  id
    ? element("img", { className: "emoji", src: `/emojis/${id}`, alt: `:${name}:`, draggable: false })
    : element("span", { className: "glyph" }, name);

export function liveTable() {
  return `/live-table?${new URLSearchParams({ seat: room.seat, channel: room.channel, language: room.language })}`;
}
