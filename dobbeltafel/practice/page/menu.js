// A select menu. Its options open in a sheet of their own, which outlives an edit of the message.

/** @import { Menu, Option } from "./types.js" */

import { element, fill } from "./dom.js";
import { avatar, emoji, room, say } from "./room.js";

/** @typedef {(values: string[]) => void} OnChoice */
/** @typedef {Option & {user?: boolean}} Listed */

const [USERS, ROLES] = [5, 6];

/** @param {Menu} component @param {OnChoice} onChoice */
export function menu(component, onChoice) {
  const placeholder = component.placeholder ?? say("choose");
  const node = element("button", {
    type: "button",
    className: "menu",
    disabled: component.disabled,
    "aria-haspopup": "listbox",
    "aria-label": placeholder,
    "data-custom-id": component.custom_id,
  });
  let chosen = defaults(component);
  const show = () => {
    const labels = optionsOf(component).filter((o) => chosen.includes(o.value)).map((o) => o.label);
    fill(node, element("span", { className: labels.length ? "" : "muted" }, labels.join(", ") || placeholder));
  };
  node.onclick = () =>
    node.ariaBusy ||
    openSheet(component, placeholder, chosen, (values) => {
      chosen = values;
      show();
      onChoice(values);
    });
  show();
  return node;
}

/** @param {Menu} component */
export const defaults = (component) => (component.options ?? []).filter((o) => o.default).map((o) => o.value);

/** @param {Menu} component @returns {Listed[]} */
function optionsOf(component) {
  if (component.type === USERS) return room.members.map(({ id, name }) => ({ value: id, label: name, user: true }));
  if (component.type === ROLES) return room.roles.map(({ id, name }) => ({ value: id, label: name }));
  return component.options ?? [];
}

/** @param {Menu} component @param {string} title @param {string[]} chosen @param {OnChoice} onChoice */
function openSheet(component, title, chosen, onChoice) {
  /** @param {string} value */
  const pick = (value) => {
    sheet.close();
    onChoice([value]);
  };
  const rows = optionsOf(component).map((option) => optionRow(option, chosen.includes(option.value), pick));
  const sheet = element(
    "dialog",
    { className: "sheet" },
    element("h2", {}, title),
    element("div", { role: "listbox" }, rows),
    element("footer", {}, element("button", { className: "button", onclick: () => sheet.close() }, say("cancel"))),
  );
  sheet.onclose = () => sheet.remove();
  sheet.onclick = ({ target }) => target === sheet && sheet.close();
  document.body.append(sheet);
  sheet.showModal();
}

/** @param {Listed} option @param {boolean} selected @param {(value: string) => void} pick */
function optionRow(option, selected, pick) {
  return element(
    "button",
    { role: "option", className: "option", "aria-selected": selected, onclick: () => pick(option.value) },
    option.user && avatar(option.value),
    option.emoji && emoji(option.emoji),
    element("span", {}, element("b", {}, option.label), option.description && element("small", {}, option.description)),
  );
}
