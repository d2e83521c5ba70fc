// The connection to the bot. It notices when it is out of touch, and reconnects by itself.

/** @import {Frame, Line, Order} from "./types.js" */
import { postOnce } from "./requests.js";
import { useWords } from "./text.js";
import { isCurrent } from "./update.js";

const PING_MS = 10_000;
const ANSWER_WITHIN_MS = 5000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];
/** @type {Record<number, string>} The server's close codes after which reconnecting is no use. */
const FINAL = { 4001: "signed_out", 4002: "forgotten", 4003: "no_access", 4005: "other_browser", 4009: "other_tab" };

/** @typedef {{shown: (frame: Frame) => void, inTouch: (yes: boolean) => void, broken: AbortSignal}} Listeners */

/** @type {((order: Order) => Promise<Line[]?>)?} */
let sender = null;
/** @type {((why: string) => void)?} */
let ender = null;
let ownSession = "";

/**
 * Resolves to why the order was refused, which is empty if it was not, or to null without a connection.
 * @param {Order} order
 */
export async function send(order) {
  return sender ? sender(order) : null;
}

/** Closes the socket and does not reconnect. @param {string} why */
export function hangUp(why) {
  ender?.(why);
}

/** Resolves to a file for this viewer, or to null. @param {string} route */
export async function download(route) {
  const answer = await postOnce(route, { session: ownSession });
  return answer?.ok ? answer.blob() : null;
}

/**
 * Resolves to why it has ended for good.
 * @param {string} session @param {Listeners} listeners
 */
export async function stayConnected(session, listeners) {
  ownSession = session;
  for (let failures = 0; !listeners.broken.aborted; failures++) {
    const shown = (/** @type {Frame} */ frame) => {
      failures = 0;
      listeners.inTouch(true);
      listeners.shown(frame);
    };
    const why = await connect(session, shown, listeners.broken);
    if (why) return why;
    listeners.inTouch(false);
    const delay = RETRY_MS[Math.min(failures, RETRY_MS.length - 1)] * (1 + Math.random() / 2);
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  return "broken";
}

/**
 * @param {string} session @param {Listeners["shown"]} shown @param {AbortSignal} broken
 * @returns {Promise<string | undefined>} why it has ended, if that is for good
 */
function connect(session, shown, broken) {
  return new Promise((resolve) => {
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    /** @type {((answer: Line[]?) => void)[]} The server answers in order. */
    const waiting = [];
    const stop = new AbortController();
    ender = end;
    // A phone that changes network gets no close event, only silence.
    let silence = setTimeout(end, 3 * ANSWER_WITHIN_MS);
    const ping = () => send({ do: "ping" });
    const pinging = setInterval(ping, PING_MS);
    document.addEventListener("visibilitychange", ping, stop);

    /** @param {string} [why] */
    function end(why) {
      stop.abort();
      clearInterval(pinging);
      clearTimeout(silence);
      socket.close();
      sender = ender = null;
      waiting.forEach((settle) => settle(null));
      resolve(why);
    }

    /** @param {Order} order @returns {Promise<Line[]?>} */
    function ask(order) {
      socket.send(JSON.stringify(order));
      if (!waiting.length) silence = setTimeout(end, ANSWER_WITHIN_MS);
      return new Promise((settle) => waiting.push(settle));
    }

    /** @param {MessageEvent} event */
    function hear({ data }) {
      const message = JSON.parse(data);
      if (message.words) useWords(message.words);
      if (message.version && !isCurrent(message.version)) return end("outdated");
      sender = ask;
      if (message.table) shown(message);
      if (message.answer) waiting.shift()?.(message.answer);
      clearTimeout(silence);
      if (waiting.length) silence = setTimeout(end, ANSWER_WITHIN_MS);
    }

    socket.addEventListener("open", () => socket.send(JSON.stringify({ session, language: document.documentElement.lang })), stop);
    socket.addEventListener("message", hear, stop);
    socket.addEventListener("close", ({ code }) => end(FINAL[code]), stop);
    // While the socket is open, the chat deals this player no cup.
    broken.addEventListener("abort", () => end("broken"), stop);
  });
}
