// Discord's flavour of Markdown, turned straight into elements.

import { element } from "./dom.js";
import { emoji, nameIn, room } from "./room.js";
import { timestamp } from "./time.js";

/** @typedef {[RegExp, (match: RegExpExecArray) => Node | string]} Rule */

/** @type {(tag: keyof HTMLElementTagNameMap) => Rule[1]} */
const wrap = (tag) => (match) => element(tag, {}, inline(match[1]));
/** @param {string} text */
const mention = (text) => element("span", { className: "mention" }, text);
/** @param {string} href @param {string} text */
const link = (href, text) => element("a", { href, target: "_blank", rel: "noreferrer" }, text);

/** At each position the first rule that matches wins. @type {Rule[]} */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/(``?)(?!`)(.+?)\1/sy, (match) => element("code", {}, match[2])],
  [/<a?:(\w+):(\d+)>/y, (match) => emoji({ name: match[1], id: match[2] })],
  [/<@!?(\d+)>/y, (match) => mention(`@${nameIn(room.members, match[1])}`)],
  [/<@&(\d+)>/y, (match) => mention(`@${nameIn(room.roles, match[1])}`)],
  [/<#(\d+)>/y, (match) => mention(`#${nameIn(room.channels, match[1])}`)],
  [/<(\/[^:<>]+):\d+>/y, (match) => mention(match[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (match) => timestamp(Number(match[1]), match[2])],
  [/\[([^\]\n]+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/y, (match) => link(match[2], match[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match) => link(match[0], match[0])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, wrap("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, wrap("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, (match) => element("span", { className: "spoiler", tabIndex: 0 }, inline(match[1]))],
];

const HEADINGS = /** @type {const} */ (["h2", "h3", "h4"]);

/** @type {Rule[]} */
const BLOCKS = [
  [/```(?:[\w-]*\n)?(.+?)\n?```\n?/sy, (match) => element("pre", {}, match[1])],
  [/>>> (.*)/sy, (match) => element("blockquote", {}, markdown(match[1]))],
  [/(?:> .*\n?)+/y, (match) => element("blockquote", {}, markdown(match[0].replace(/^> /gm, "").trimEnd()))],
  [/(#{1,3}) +(.+)\n*/y, (match) => element(HEADINGS[match[1].length - 1], {}, inline(match[2]))],
  [/-# +(.+)\n?/y, wrap("small")],
  [/(?: *[-*] +.+\n?)+/y, (match) => element("ul", {}, items(match[0]))],
  [/(?= *(\d+))(?: *\d+\. +.+\n?)+/y, (match) => element("ol", { start: match[1] }, items(match[0]))],
  [/(.*(?:\n(?!```|>>> |> |#{1,3} |-# | *[-*] | *\d+\. ).*)*)\n?/y, paragraph],
];

/** @param {string} text */
const markdown = (text) => parse(text, BLOCKS);
/** @param {string} text */
export const prose = (text) => element("div", { className: "prose" }, markdown(text));
/** @param {string} text */
export const inline = (text) => parse(text, INLINE);

/** @param {string} text @param {Rule[]} rules */
function parse(text, rules) {
  const nodes = [];
  let plain = "";
  for (let at = 0; at < text.length; ) {
    const found = firstMatch(text, at, rules);
    if (found) {
      nodes.push(plain, found.node);
      plain = "";
    } else {
      plain += text[at];
    }
    at += found ? found.length : 1;
  }
  return [...nodes, plain];
}

/** @param {string} text @param {number} at @param {Rule[]} rules */
function firstMatch(text, at, rules) {
  for (const [pattern, make] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match?.[0] && match.index === at) return { node: make(match), length: match[0].length };
  }
  return null;
}

/** @param {RegExpExecArray} match */
function paragraph([, text]) {
  // A block's last line break only shows when something follows it.
  return element("p", {}, inline(text), (!text || text.endsWith("\n")) && element("br"));
}

/** @param {string} list */
function items(list) {
  const lines = list.trimEnd().split("\n");
  return lines.map((line) => element("li", {}, inline(line.replace(/^ *\S+ +/, ""))));
}
