// The only way the page makes elements. Strings become text nodes, so nobody's text is ever HTML.

/** @typedef {Node | string | 0 | false | null | undefined | {length: number, [place: number]: Child}} Child Lists may nest. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {Child[]} children
 */
export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.includes("-") || name === "role") node.setAttribute(name, String(value));
    else Object.assign(node, { [name]: value });
  }
  return fill(node, children);
}

/**
 * @template {HTMLElement} Parent
 * @param {Parent} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  const present = /** @type {(Node | string)[]} */ (children.flat(Infinity).filter(Boolean));
  node.replaceChildren(...present.flatMap(withEmoji));
  return node;
}

// As on Discord, emoji are Twemoji's pictures. Not every computer has a font for them.
const EMOJI = /((?:\p{Emoji_Presentation}\ufe0f?|\p{Emoji}\ufe0f\u20e3?)\p{Emoji_Modifier}?(?:\u200d\p{Emoji}\ufe0f?)*)/u;

/** @param {Node | string} child @returns {(Node | string)[]} */
function withEmoji(child) {
  if (typeof child !== "string") return [child];
  return child.split(EMOJI).map((part, place) => {
    if (place % 2 === 0) return part;
    const picture = element("img", { className: "emoji", alt: part, src: `/twemoji/${encodeURIComponent(part)}` });
    picture.onerror = () => picture.replaceWith(part);
    return picture;
  });
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
