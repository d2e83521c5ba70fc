// The question before a tap does what cannot be undone.

/** @import {Button, Order, Question} from "./types.js" */
import { element } from "./dom.js";
import { guarded } from "./taps.js";
import { say, text } from "./text.js";

const dialog = document.body.appendChild(element("dialog", { id: "question", role: "alertdialog" }));

/** @param {Question} question @returns {Promise<Order | undefined>} the order of the chosen answer, or nothing if they went back */
export function ask(question) {
  /** @param {Button} shown */
  const answer = ({ key, tone, label }) =>
    guarded(element("button", { key, className: `button ${tone ?? ""}`, onclick: () => dialog.close(key) }, text(label)), key);
  const asked = element("p", {}, text(question.text));
  const answers = element("div", { className: "row" }, [{ key: "back", label: say("back") }, ...question.answers].map(answer));
  dialog.replaceChildren(asked, answers);
  Object.assign(dialog, { returnValue: "", ariaLabel: asked.textContent });
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(question.answers.find((each) => each.key === dialog.returnValue)?.order);
  });
}
