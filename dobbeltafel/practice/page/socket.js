// The line to the server. It reconnects by itself, so a restart of the table needs no reload.

/** @import { Answer, News } from "./types.js" */

import { byId } from "./dom.js";

const RETRY_MS = 1000;
const NOTICE_MS = 6000;
/** @type {Map<number, (answer: Answer) => void>} By ticket. */
const waiting = new Map();
/** @type {WebSocket} */
let socket;
let tickets = 0;
let noticeTimer = 0;

/** @param {{opened: () => void, closed: () => void, changed: (news: News) => void, heard: (clip: Blob) => void}} listeners */
export function connect(listeners) {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = listeners.opened;
  socket.onmessage = ({ data }) => {
    if (data instanceof Blob) return listeners.heard(data);
    const news = JSON.parse(data);
    if (news.room) listeners.changed(news);
    else settle(news.ticket, news);
  };
  socket.onclose = () => {
    for (const ticket of waiting.keys()) settle(ticket, { failed: true });
    listeners.closed();
    setTimeout(connect, RETRY_MS, listeners);
  };
}

/**
 * Resolves once the bot has answered, and the page shows that answer.
 * @param {string} kind @param {object} details @returns {Promise<Answer>}
 */
export function ask(kind, details) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ failed: true });
  const ticket = ++tickets;
  socket.send(JSON.stringify({ ask: kind, ticket, ...details }));
  document.body.ariaBusy = "true";
  return new Promise((resolve) => waiting.set(ticket, resolve));
}

/**
 * Like `ask`, but it shows a refusal, since the player did this on purpose.
 * @param {string} kind @param {object} details
 */
export async function act(kind, details) {
  notice("");
  const answer = await ask(kind, details);
  if (answer.refusal) notice(answer.refusal);
  return { failed: Boolean(answer.refusal), ...answer };
}

/** @param {number} ticket @param {Answer} answer */
function settle(ticket, answer) {
  waiting.get(ticket)?.(answer);
  waiting.delete(ticket);
  document.body.ariaBusy = String(waiting.size > 0);
}

/** @param {string} text */
function notice(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(notice, NOTICE_MS, "");
}
