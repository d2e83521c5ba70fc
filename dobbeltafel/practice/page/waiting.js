// A control waits while its press is under way, even if its message is edited meanwhile. The others stay live.

/** @type {Map<string, HTMLElement>} The control as it is drawn now, for each press that is under way. */
const underWay = new Map();

/**
 * Make a newly drawn control wait if the one that it replaces did.
 * @param {string} key Names the message and the control.
 * @param {HTMLElement} node
 */
export function keepWaiting(key, node) {
  if (underWay.has(key)) wait(key, node);
}

/**
 * @param {string} key
 * @param {HTMLElement} node
 * @param {() => Promise<void>} press Not called while this control's last press is under way.
 */
export async function pressOnce(key, node, press) {
  if (underWay.has(key)) return;
  wait(key, node);
  try {
    await press();
  } finally {
    underWay.get(key)?.removeAttribute("aria-busy");
    underWay.delete(key);
  }
}

/**
 * @param {string} key
 * @param {HTMLElement} node
 */
function wait(key, node) {
  underWay.set(key, node);
  node.setAttribute("aria-busy", "true");
}
