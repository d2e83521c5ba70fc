// A browser may refuse storage, as in a private window or a frame. The page then only forgets sooner.

/** @param {"localStorage" | "sessionStorage"} where @param {string} key */
export function recall(where, key) {
  try {
    return window[where].getItem(`live.${key}`);
  } catch {
    return null;
  }
}

/** @param {"localStorage" | "sessionStorage"} where @param {string} key @param {string} value */
export function remember(where, key, value) {
  try {
    window[where].setItem(`live.${key}`, value);
  } catch {
    // See above.
  }
}

/** A choice of this player's that holds on this device. @param {string} key */
export function preference(key) {
  let on = recall("localStorage", key) === "on";
  return {
    get on() {
      return on;
    },
    toggle() {
      on = !on;
      remember("localStorage", key, on ? "on" : "off");
    },
  };
}
