// Runs inside the practice page, and reports what a player can see there without scrolling.

/** @typedef {{message: string, private: boolean}} Origin */
/** @typedef {Origin & {text: string, heading: boolean}} Line */
/** @typedef {Origin & {id: string, label: string, enabled: boolean, x: number, y: number, box: number[]}} Control */
/** @typedef {Origin & {alt: string, share: number}} Picture */

const BLOCKS = ".prose :is(p, h2, h3, h4, li, small), .embed > b";

/**
 * @returns {{lines: Line[], controls: Control[], pictures: Picture[]}}
 *   Only lines that are wholly in view, and controls that a finger on their middle would hit.
 */
export function look() {
  const scroller = /** @type {HTMLElement} */ (document.getElementById("scroller"));
  const view = scroller.getBoundingClientRect();
  /** @param {string} selector */
  const all = (selector) => [...scroller.querySelectorAll(selector)];
  return {
    lines: all(BLOCKS).flatMap((block) => linesOf(block, view)),
    controls: all("[data-custom-id]").flatMap(controlOf),
    pictures: all(".picture img").map((image) => pictureOf(image, view)),
  };
}

/**
 * @param {Element} node
 * @returns {Origin}
 */
function originOf(node) {
  const message = /** @type {HTMLElement} */ (node.closest(".message"));
  return { message: message.dataset.id ?? "", private: message.classList.contains("ephemeral") };
}

/**
 * A paragraph can be half in view, so it is taken apart at its line breaks. An emoji reads as its alt text.
 * @param {Element} block
 * @param {DOMRect} view
 * @returns {Line[]}
 */
function linesOf(block, view) {
  if (block.getBoundingClientRect().bottom <= view.top) return [];
  let line = { text: "", seen: true };
  const lines = [line];
  /** @type {(text: string, shape: Range | Element) => void} */
  const add = (text, shape) => {
    const box = shape.getBoundingClientRect();
    line.text += text;
    line.seen &&= box.top >= view.top - 1 && box.bottom <= view.bottom + 1;
  };
  const walker = document.createTreeWalker(block);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof HTMLImageElement) add(node.alt, node);
    if (!(node instanceof Text)) continue;
    for (const part of node.data.matchAll(/\n|.+/g)) {
      if (part[0] === "\n") {
        lines.push((line = { text: "", seen: true }));
        continue;
      }
      const range = new Range();
      range.setStart(node, part.index);
      range.setEnd(node, part.index + part[0].length);
      add(part[0], range);
    }
  }
  const heading = block instanceof HTMLHeadingElement;
  return lines.filter(({ text, seen }) => text && seen).map(({ text }) => ({ ...originOf(block), text, heading }));
}

/**
 * @param {Element} node
 * @returns {Control[]}
 */
function controlOf(node) {
  const box = node.getBoundingClientRect();
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  if (!node.contains(document.elementFromPoint(x, y))) return [];
  const id = node.getAttribute("data-custom-id") ?? "";
  const enabled = node.matches(":enabled:not([aria-busy])");
  const edges = [box.left, box.top, box.right, box.bottom];
  return [{ ...originOf(node), id, label: node.textContent ?? "", enabled, x, y, box: edges }];
}

/**
 * @param {Element} image
 * @param {DOMRect} view
 * @returns {Picture}
 */
function pictureOf(image, view) {
  const box = image.getBoundingClientRect();
  const seen = Math.min(box.bottom, view.bottom) - Math.max(box.top, view.top);
  return { ...originOf(image), alt: image.getAttribute("alt") ?? "", share: Math.max(0, seen) / box.height };
}
