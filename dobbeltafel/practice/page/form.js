// A modal: text inputs and menus, each in a Label or in a row of its own.

/** @import { Form, Menu, Question, TextInput } from "./types.js" */

import { byId, element, fill } from "./dom.js";
import { defaults, menu } from "./menu.js";
import { say } from "./room.js";
import { act } from "./socket.js";

/** @typedef {Record<string, string | string[]>} Answers By each input's custom id. */

const ROW = 1;
const TEXT_INPUT = 4;

/** @param {Form} form */
export function openForm(form) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("form"));
  /** @type {Answers} */
  const answers = {};
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const unanswered = /** @type {HTMLElement?} */ (dialog.querySelector(".menu[aria-required=true] .muted"));
    if (unanswered) return unanswered.click();
    dialog.close();
    act("submit", { form: form.id, answers });
  };
  const buttons = [
    element("button", { type: "button", className: "button", onclick: () => dialog.close() }, say("cancel")),
    element("button", { className: "button primary" }, say("submit")),
  ];
  const questions = element("div", {}, form.components.map((component) => question(component, answers)));
  fill(dialog, element("form", { onsubmit }, element("h2", {}, form.title), questions, element("footer", {}, buttons)));
  dialog.showModal();
}

/** @param {Question} component @param {Answers} answers */
function question(component, answers) {
  const inRow = component.type === ROW;
  const input = inRow ? component.components[0] : component.component;
  const label = inRow ? (component.components[0].label ?? "") : component.label;
  const control = controlFor(input, (answer) => (answers[input.custom_id] = answer));
  control.ariaLabel = label;
  const description = !inRow && component.description && element("small", {}, component.description);
  return element("div", { className: "question" }, element("b", {}, label), description, control);
}

/**
 * Each control reports its starting answer at once, and every change after it.
 * @param {TextInput | Menu} input @param {(answer: string | string[]) => void} answer
 */
function controlFor(input, answer) {
  if (input.type === TEXT_INPUT) {
    answer(input.value ?? "");
    const field = element("input", {
      value: input.value,
      required: input.required ?? true,
      maxLength: input.max_length,
    });
    field.oninput = () => answer(field.value);
    return field;
  }
  answer(defaults(input));
  const control = menu(input, answer);
  control.ariaRequired = String((input.required ?? true) && input.min_values !== 0);
  return control;
}
