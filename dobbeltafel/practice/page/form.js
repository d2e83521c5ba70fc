// @ts-nocheck
// A modal: text inputs in rows of their own, or anything that a Label wraps.

import { byId, element, fill } from "./dom.js";
import { markdown } from "./markdown.js";
import { defaults, menu } from "./menu.js";
import { say } from "./room.js";
import { act } from "./socket.js";

const [ROW, TEXT_INPUT, TEXT, RADIO_GROUP, CHECKBOX_GROUP, CHECKBOX] = [1, 4, 10, 21, 22, 23];
const PARAGRAPH = 2;

export function openForm(form) {
  const dialog = byId("form");
  const answers = {};
  const onsubmit = (event) => {
    event.preventDefault();
    const unanswered = dialog.querySelector(".menu[aria-required=true] .muted");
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

function question(component, answers) {
  if (component.type === TEXT) return element("div", { className: "prose" }, markdown(component.content));
  const input = component.type === ROW ? component.components[0] : component.component;
  const label = component.label ?? input.label;
  const control = controlFor(input, (answer) => (answers[input.custom_id] = answer));
  control.ariaLabel = label;
  const description = component.description && element("small", {}, component.description);
  return element("div", { className: "question" }, element("b", {}, label), description, control);
}

// Each control reports its starting answer at once, and every change after it.
function controlFor(input, answer) {
  if (input.type === TEXT_INPUT) {
    answer(input.value ?? "");
    return element(input.style === PARAGRAPH ? "textarea" : "input", {
      value: input.value,
      placeholder: input.placeholder,
      required: input.required ?? true,
      minLength: input.min_length,
      maxLength: input.max_length,
      oninput: (event) => answer(event.target.value),
    });
  }
  if (input.type === CHECKBOX) {
    answer(Boolean(input.default));
    return element("input", { type: "checkbox", checked: input.default, onchange: (e) => answer(e.target.checked) });
  }
  const report = input.type === RADIO_GROUP ? (values) => answer(values[0] ?? null) : answer;
  const most = input.type === CHECKBOX_GROUP ? input.options.length : 1;
  report(defaults(input));
  const control = menu({ max_values: most, ...input }, report);
  control.ariaRequired = String((input.required ?? true) && input.min_values !== 0);
  return control;
}
