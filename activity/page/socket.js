// The connection to the bot. It notices when it is out of touch, and reconnects by itself.

/** @import {Frame, Line, Order} from "./types.js" */
import { useWords } from "./text.js";

const PING_MS = 10_000;
const ANSWER_WITHIN_MS = 5000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];
/** @type {Record<number, string>} The close codes after which reconnecting is no use. */
const FINAL = { 4001: "signed_out", 4003: "no_access", 4004: "closed", 4009: "other_tab" };

/** @typedef {{shown: (frame: Frame) => void, inTouch: (yes: boolean) => void}} Listeners */

/** @type {((order: Order) => Promise<Line[]?>)?} */
let sender = null;

/**
 * Resolves to why the order was refused, which is empty if it was not, or to null without a connection.
 * @param {Order} order
 */
export async function send(order) {
  return sender ? sender(order) : null;
}

/**
 * Resolves to why it has ended for good.
 * @param {string} session @param {Listeners} listeners
 */
export async function stayConnected(session, listeners) {
  for (let failures = 0; ; failures++) {
    const shown = (/** @type {Frame} */ frame) => {
      failures = 0;
      listeners.inTouch(true);
      listeners.shown(frame);
    };
    const code = await connect(session, shown);
    if (code in FINAL) return FINAL[code];
    listeners.inTouch(false);
    const delay = RETRY_MS[Math.min(failures, RETRY_MS.length - 1)] * (1 + Math.random() / 2);
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}

/** @param {string} session @param {Listeners["shown"]} shown @returns {Promise<number>} the close code */
function connect(session, shown) {
  return new Promise((resolve) => {
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    /** @type {((answer: Line[]?) => void)[]} The server answers in order. */
    const waiting = [];
    const stop = new AbortController();
    // A phone that changes network gets no close event, only silence.
    let silence = setTimeout(end, 3 * ANSWER_WITHIN_MS, 0);
    const ping = () => send({ do: "ping" });
    const pinging = setInterval(ping, PING_MS);
    document.addEventListener("visibilitychange", ping, stop);

    /** @param {number} code */
    function end(code) {
      stop.abort();
      clearInterval(pinging);
      clearTimeout(silence);
      socket.close();
      sender = null;
      waiting.forEach((settle) => settle(null));
      resolve(code);
    }

    /** @param {Order} order @returns {Promise<Line[]?>} */
    function ask(order) {
      socket.send(JSON.stringify(order));
      if (!waiting.length) silence = setTimeout(end, ANSWER_WITHIN_MS, 0);
      return new Promise((settle) => waiting.push(settle));
    }

    /** @param {MessageEvent} event */
    function hear({ data }) {
      const message = JSON.parse(data);
      if (message.words) useWords(message.words);
      sender = ask;
      if (message.table) shown(message);
      if (message.answer) waiting.shift()?.(message.answer);
      clearTimeout(silence);
      if (waiting.length) silence = setTimeout(end, ANSWER_WITHIN_MS, 0);
    }

    socket.addEventListener("open", () => socket.send(JSON.stringify({ session })), stop);
    socket.addEventListener("message", hear, stop);
    socket.addEventListener("close", ({ code }) => end(code), stop);
  });
}
