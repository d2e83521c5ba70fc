// Each tab has a seat, a channel and a language of its own, and keeps them over a reload.

/** @import { News, Sit } from "./types.js" */

import { follow, showChat } from "./chat.js";
import { byId } from "./dom.js";
import { showFrame } from "./frame.js";
import { room } from "./room.js";
import { ask, connect } from "./socket.js";
import { play } from "./sound.js";

const place = JSON.parse(sessionStorage.getItem("place") ?? "{}");

/** @type {Sit} */
async function sit(change = {}) {
  sessionStorage.setItem("place", JSON.stringify(Object.assign(place, change)));
  const locales = place.language ? [place.language] : navigator.languages;
  await ask("sit", { seat: place.seat, channel: place.channel, locales });
  follow();
}

/** @param {News} news */
function changed(news) {
  const reframe = JSON.stringify(room) !== JSON.stringify({ ...room, ...news.room });
  const redraw = room.seat !== news.room.seat || room.language !== news.room.language;
  Object.assign(room, news.room);
  if (reframe) showFrame(sit);
  showChat(news.order, news.changed, redraw);
}

connect({
  changed,
  heard: play,
  opened() {
    byId("offline").hidden = true;
    sit();
  },
  closed() {
    byId("offline").hidden = false;
  },
});
