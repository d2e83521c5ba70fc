// Making and replacing elements. Text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown> & {key?: string}} properties
 * @param {(Child | Child[])[]} children
 */
export function element(tag, { key, ...properties }, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  if (key) node.dataset.key = key;
  node.append(...present(children));
  return node;
}

/**
 * Draws a part again only if what it is drawn from has changed, so that animations run on and the focus stays.
 * @param {Element} node
 * @param {unknown} source
 * @param {() => (Child | Child[])[]} draw
 */
export function redraw(node, source, draw) {
  const signature = JSON.stringify(source) ?? "";
  if (drawnFrom.get(node) === signature) return false;
  drawnFrom.set(node, signature);
  const focused = node.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  node.replaceChildren(...present(draw()));
  if (focused) /** @type {HTMLElement?} */ (node.querySelector(`[data-key="${CSS.escape(focused)}"]`))?.focus();
  return true;
}

/** @param {(Child | Child[])[]} children */
function present(children) {
  return children.flat().filter((child) => typeof child === "string" || child instanceof Node);
}
