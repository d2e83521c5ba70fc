// @ts-nocheck
// The only way the page makes elements. Strings become text nodes, so nobody's text is ever HTML.

export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.includes("-") || name === "role") node.setAttribute(name, value);
    else node[name] = value;
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean).flatMap(withEmoji));
  return node;
}

// As on Discord, emoji are Twemoji's pictures. Not every computer has a font for them.
const EMOJI = /((?:\p{Emoji_Presentation}\ufe0f?|\p{Emoji}\ufe0f\u20e3?)\p{Emoji_Modifier}?(?:\u200d\p{Emoji}\ufe0f?)*)/u;

function withEmoji(child) {
  if (typeof child !== "string") return child;
  return child.split(EMOJI).map((part, place) => {
    if (place % 2 === 0) return part;
    const picture = element("img", { className: "emoji", alt: part, src: `/twemoji/${encodeURIComponent(part)}` });
    picture.onerror = () => picture.replaceWith(part);
    return picture;
  });
}

export const byId = (id) => document.getElementById(id);
