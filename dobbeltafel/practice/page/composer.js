// The message box. The server reads the line and says what could come next.

/** @import { Suggestion } from "./types.js" */

import { follow } from "./chat.js";
import { byId, element, fill } from "./dom.js";
import { openForm } from "./form.js";
import { act, ask } from "./socket.js";

const line = /** @type {HTMLInputElement} */ (byId("line"));
const list = byId("suggestions");
/** @type {Suggestion[]} */
let suggestions = [];
let highlighted = -1;

/** Resolves to whether it was sent. @param {string} text */
export async function send(text) {
  follow();
  const answer = await act("send", { line: text });
  if (answer.form) openForm(answer.form);
  return !answer.failed;
}

async function submit() {
  const text = line.value;
  line.value = "";
  offer([]);
  if (text.trim() && !(await send(text))) line.value ||= text;
}

async function suggest() {
  const text = line.value;
  const answer = text.startsWith("/") ? await ask("suggest", { line: text }) : {};
  if (line.value === text) offer(answer.suggestions ?? []);
}

/** @param {Suggestion[]} offered */
function offer(offered) {
  suggestions = offered;
  const rows = offered.map((suggestion, index) =>
    element(
      "div",
      { id: `suggestion-${index}`, role: "option", className: "option", onclick: () => pick(suggestion) },
      element("span", {}, element("b", {}, suggestion.label), element("small", {}, suggestion.description)),
    ),
  );
  fill(list, rows).hidden = !offered.length;
  line.ariaExpanded = String(!list.hidden);
  highlight(-1);
}

/** @param {number} index */
function highlight(index) {
  highlighted = index;
  [...list.children].forEach((row, at) => (row.ariaSelected = String(at === index)));
  list.children[index]?.scrollIntoView({ block: "nearest" });
  line.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
}

/** @param {Suggestion} suggestion */
function pick(suggestion) {
  line.value = suggestion.line;
  line.focus();
  return suggestion.complete ? submit() : suggest();
}

line.oninput = suggest;
line.onblur = () => offer([]);
/** @param {KeyboardEvent} event */
line.onkeydown = (event) => {
  const count = suggestions.length;
  if (!count) return;
  // Enter on half a command's name finishes the name; anywhere else it sends the line.
  const halfTyped = suggestions[0].label.startsWith("/") && suggestions[0].label !== line.value.trim();
  const takes = event.key === "Tab" || (event.key === "Enter" && (highlighted >= 0 || halfTyped));
  if (event.key === "ArrowDown") highlight((highlighted + 1) % count);
  else if (event.key === "ArrowUp") highlight((Math.max(highlighted, 0) + count - 1) % count);
  else if (event.key === "Escape") offer([]);
  else if (takes) pick(suggestions[Math.max(highlighted, 0)]);
  else return;
  event.preventDefault();
};
for (const keepsFocus of [list, byId("slash"), byId("send")]) {
  keepsFocus.onmousedown = (event) => event.preventDefault();
}
byId("slash").onclick = () => {
  line.value = list.hidden ? "/" : "";
  line.focus();
  suggest();
};
byId("composer").onsubmit = (event) => {
  event.preventDefault();
  submit();
};
