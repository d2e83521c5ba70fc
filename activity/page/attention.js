// Keeping a player with the game: the turn's clock, a signal on their turn, and a screen that stays on.

/** @import {Frame} from "./types.js" */
import { byId } from "./dom.js";
import { notify, withdrawNotification } from "./notifications.js";
import { chime } from "./sound.js";
import { say } from "./text.js";

const HURRY_SECONDS = 10;
/** @type {{ends: number, seconds: number}?} By `performance.now`, since a phone's own time may be wrong. */
let clock = null;
/** @type {string | undefined} */
let signalled;
/** @type {WakeLockSentinel | undefined} */
let lock;

/** @param {Frame} frame */
export function callAttention({ table, own, now }) {
  clock = table.clock ? { ends: performance.now() + (table.clock[0] - now) * 1000, seconds: table.clock[1] } : null;
  tick();
  const turn = own.on_turn ? `${table.endings} ${table.turn}` : undefined;
  document.body.classList.toggle("on-turn", Boolean(turn));
  document.title = turn ? `🎲 ${say("your_turn")}` : `${table.game} · Dobbeltafel`;
  if (turn && turn !== signalled) {
    chime();
    buzz([80, 60, 80]);
    notify(own.line);
  } else if (signalled && !turn) withdrawNotification();
  signalled = turn;
  if (table.phase === "closed" && !own.sidebar) lock?.release();
  else stayAwake();
}

/** @param {number[]} pattern */
export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

function tick() {
  const node = byId("clock");
  node.hidden = !clock;
  if (!clock) return;
  const left = Math.max(0, Math.ceil((clock.ends - performance.now()) / 1000));
  node.textContent = String(left);
  node.ariaLabel = say("seconds_left", { count: left });
  node.style.setProperty("--share", String(left / clock.seconds));
  node.classList.toggle("hurry", left <= HURRY_SECONDS);
}

/** The browser releases the lock whenever the page is hidden, and may refuse it, as on a low battery. */
async function stayAwake() {
  if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
}

setInterval(tick, 500);
document.addEventListener("visibilitychange", () => clock && stayAwake());
