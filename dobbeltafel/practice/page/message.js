// One message: its text, embeds, files and buttons.

/** @import { Embed, EmbedField, Message, Upload, UsedCommand } from "./types.js" */

import { element } from "./dom.js";
import { componentElement } from "./layout.js";
import { inline, prose } from "./markdown.js";
import { avatar, nameIn, room, say } from "./room.js";
import { act } from "./socket.js";
import { timestamp } from "./time.js";
import { download, picture, refersTo } from "./uploads.js";

/** @param {Message} message */
export function messageElement(message) {
  /** @param {Upload} file */
  const embedded = (file) => message.embeds.some((embed) => refersTo(embed.image, file));
  // With Components V2, a file is only shown where a component refers to it.
  const loose = message.v2 ? [] : message.files.filter((file) => !embedded(file));
  const kinds = [message.ephemeral && "ephemeral", message.pings.includes(room.seat) && "pinged"];
  return element(
    "article",
    { className: ["message", ...kinds].filter(Boolean).join(" "), "data-id": message.id },
    message.command && usedCommand(message.command),
    message.reply && element("p", { className: "used muted" }, avatar(room.bot), say(message.reply)),
    avatar(message.author),
    byline(message),
    element(
      "div",
      { className: "body" },
      message.thinking && element("p", { className: "muted" }, say("thinking")),
      message.content && prose(message.content),
      loose.map(attachment),
      message.embeds.map((embed) => embedElement(embed, message.files)),
      message.components.map((component) => componentElement(component, message)),
      message.ephemeral && onlyYou(message),
    ),
  );
}

/** @param {Upload} file */
const attachment = (file) => (file.width ? picture(file) : download(file));

/** @param {UsedCommand} command */
function usedCommand({ user, name }) {
  const text = say("used", { name: nameIn(room.members, user), command: `/${name}` });
  return element("p", { className: "used muted" }, avatar(user), text);
}

/** @param {Message} message */
function byline({ author, sent }) {
  return element(
    "header",
    {},
    element("b", {}, nameIn(room.members, author)),
    author === room.bot && element("span", { className: "badge" }, say("app")),
    timestamp(Date.parse(sent) / 1000, "t"),
  );
}

/** @param {Message} message */
function onlyYou(message) {
  const onclick = () => act("dismiss", { message: message.id });
  const dismiss = element("button", { className: "link", onclick }, say("dismiss"));
  return element("p", { className: "only-you muted" }, `${say("only_you")} · `, dismiss);
}

/** @param {Embed} embed @param {Upload[]} files */
function embedElement(embed, files) {
  const node = element(
    "div",
    { className: "embed" },
    embed.title && element("b", { className: "title" }, inline(embed.title)),
    embed.description && prose(embed.description),
    embed.fields?.length && element("div", { className: "fields" }, embed.fields.map(field)),
    files.filter((file) => refersTo(embed.image, file)).map((file) => picture(file)),
    embed.footer && element("small", {}, embed.footer.text),
  );
  if (embed.color) node.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return node;
}

/** @param {EmbedField} shown */
function field({ name, value, inline: beside }) {
  return element("div", { className: beside ? "beside" : "" }, element("b", {}, inline(name)), prose(value));
}
