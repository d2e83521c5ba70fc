// @ts-nocheck
// A select menu. Its options open in a sheet of their own, which outlives an edit of the message.

import { element, fill } from "./dom.js";
import { avatar, emoji, room, say } from "./room.js";

const [USERS, ROLES, MENTIONABLES, CHANNELS] = [5, 6, 7, 8];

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

export function defaults(component) {
  const named = (component.default_values ?? []).map((value) => value.id);
  return [...named, ...(component.options ?? []).filter((o) => o.default).map((o) => o.value)];
}

function optionsOf(component) {
  const options = (list) => list.map(({ id, name }) => ({ value: id, label: name }));
  const users = options(room.members).map((option) => ({ ...option, user: true }));
  const roles = options(room.roles);
  const offered = { [USERS]: users, [ROLES]: roles, [MENTIONABLES]: [...users, ...roles] };
  return component.type === CHANNELS ? options(room.channels) : (offered[component.type] ?? component.options);
}

function openSheet(component, title, before, onChoice) {
  const [fewest, most] = [component.min_values ?? 1, component.max_values ?? 1];
  const chosen = new Set(before);
  const finish = (values) => {
    sheet.close();
    onChoice(values);
  };
  const done = element("button", { className: "button primary", onclick: () => finish([...chosen]) }, say("done"));
  const pick = (value, row) => {
    if (most === 1) return finish(fewest === 0 && chosen.has(value) ? [] : [value]);
    if (!chosen.delete(value)) chosen.add(value);
    row.ariaSelected = String(chosen.has(value));
    done.disabled = chosen.size < fewest || chosen.size > most;
  };
  done.disabled = chosen.size < fewest;
  const rows = optionsOf(component).map((option) => optionRow(option, chosen.has(option.value), pick));
  const sheet = element(
    "dialog",
    { className: "sheet", onclose: () => sheet.remove(), onclick: (event) => event.target === sheet && sheet.close() },
    element("h2", {}, title),
    element("div", { role: "listbox", "aria-multiselectable": most > 1 }, rows),
    element(
      "footer",
      {},
      element("button", { className: "button", onclick: () => sheet.close() }, say("cancel")),
      most > 1 && done,
    ),
  );
  document.body.append(sheet);
  sheet.showModal();
}

function optionRow(option, selected, pick) {
  const row = element(
    "button",
    { role: "option", className: "option", "aria-selected": selected, onclick: () => pick(option.value, row) },
    option.user && avatar(option.value),
    option.emoji && emoji(option.emoji),
    element("span", {}, element("b", {}, option.label), option.description && element("small", {}, option.description)),
  );
  return row;
}
