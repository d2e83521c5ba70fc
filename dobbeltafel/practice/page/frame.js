// Everything around the messages: the sidebar, the top bar, the welcome and the seats.

/** @import { Channel, Member, Sit } from "./types.js" */

import { send } from "./composer.js";
import { byId, element, fill } from "./dom.js";
import { inline } from "./markdown.js";
import { avatar, liveTable, room, say, seats } from "./room.js";
import { act } from "./socket.js";
import { soundIsOn, toggleSound } from "./sound.js";

const STARTS = { perudo: "🎲", aapje: "🐒", help: "📖" };

/** @param {Sit} sit */
export function showFrame(sit) {
  document.documentElement.lang = room.language;
  document.title = `Dobbeltafel · ${say("title")}`;
  fill(byId("sidebar"), sidebar(sit));
  fill(byId("top"), topBar(sit));
  fill(byId("welcome"), welcome());
  fill(byId("seats"), element("span", { className: "caption" }, say("playing_as")), seats().map((m) => seat(m, sit)));
  byId("seats").ariaLabel = say("playing_as");
  Object.assign(byId("line"), { placeholder: say("message"), ariaLabel: say("message") });
  byId("slash").ariaLabel = byId("suggestions").ariaLabel = say("commands");
  byId("send").ariaLabel = say("send");
  byId("latest").textContent = `↓ ${say("latest")}`;
  byId("offline").textContent = say("offline");
}

/** @param {boolean} open */
const setDrawer = (open) => document.body.classList.toggle("drawer", open);
/** @param {Channel} channel */
const channelName = ({ voice, name }) => [element("span", { className: "sign" }, voice ? "🔈" : "#"), name];
/** @param {string} key */
const caption = (key) => element("h2", { className: "caption" }, say(key));

/** @param {Sit} sit */
function sidebar(sit) {
  const channels = room.channels.map((channel) => {
    const onclick = () => {
      setDrawer(false);
      sit({ channel: channel.id });
    };
    return element(
      "button",
      { className: "channel", "aria-current": channel.id === room.channel, onclick },
      channelName(channel),
      channel.status && element("small", {}, inline(channel.status)),
    );
  });
  const [present, absent] = [room.members.filter((m) => m.inVoice), seats().filter((m) => !m.inVoice)];
  return [
    element("header", {}, avatar(room.bot), element("b", {}, "Dobbeltafel", element("small", {}, say("title")))),
    [caption("channels"), channels],
    present.length && [caption("in_voice"), present.map(memberRow)],
    absent.length && [caption("not_in_voice"), absent.map(memberRow)],
  ];
}

/** @param {Member} member */
function memberRow({ id, name, admin, inVoice }) {
  const key = inVoice ? "leave_voice" : "join_voice";
  const onclick = () => act("voice", { seat: id, present: !inVoice });
  return element(
    "div",
    { className: inVoice ? "member" : "member away" },
    avatar(id),
    element("span", {}, name, admin && element("span", { className: "badge" }, say("admin"))),
    id !== room.bot && element("button", { onclick, "aria-label": say(`${key}_for`, { name }) }, say(key)),
  );
}

/** @param {Sit} sit */
function topBar(sit) {
  const channel = /** @type {Channel} */ (room.channels.find(({ id }) => id === room.channel));
  const languages = Object.entries(room.languages).map(([code, name]) => {
    const properties = { "aria-label": name, "aria-pressed": code === room.language, lang: code };
    return element("button", { ...properties, onclick: () => sit({ language: code }) }, code.toUpperCase());
  });
  return [
    element("button", { id: "open-drawer", "aria-label": say("menu"), onclick: () => setDrawer(true) }, "☰"),
    element("h1", {}, channelName(channel), element("small", {}, inline(channel.status))),
    element("a", { id: "live", href: liveTable(), target: "_blank", title: say("live"), "aria-label": say("live") }, "🎲 Live"),
    soundSwitch(),
    element("div", { className: "switch", role: "group", "aria-label": say("language") }, languages),
  ];
}

/** @returns {HTMLElement} */
function soundSwitch() {
  const onclick = () => {
    toggleSound();
    const replacement = soundSwitch();
    byId("sound").replaceWith(replacement);
    replacement.focus();
  };
  const properties = { id: "sound", "aria-label": say("sound"), "aria-pressed": soundIsOn(), onclick };
  return element("button", properties, soundIsOn() ? "🔊" : "🔇");
}

function welcome() {
  const starts = Object.entries(STARTS).map(([command, icon]) =>
    element(
      "button",
      { onclick: () => send(`/${command}`) },
      element("span", { className: "icon", "aria-hidden": true }, icon),
      element("span", {}, element("b", {}, `/${command}`), element("small", {}, say(command))),
    ),
  );
  return [
    element("h2", {}, say("welcome")),
    element("p", {}, say("intro")),
    element("div", { className: "starts" }, starts),
    element("p", { className: "tip" }, say("tip")),
    element("p", { className: "tip" }, say("setup").split("`").map((part, n) => (n % 2 ? element("code", {}, part) : part))),
  ];
}

/** @param {Member} member @param {Sit} sit */
function seat({ id, name, inVoice }, sit) {
  const properties = { className: inVoice ? "seat" : "seat away", "aria-pressed": id === room.seat };
  return element("button", { ...properties, onclick: () => sit({ seat: id }) }, avatar(id), name);
}

byId("shade").onclick = () => setDrawer(false);
