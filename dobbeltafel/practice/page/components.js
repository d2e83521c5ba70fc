// The buttons and menus of a message.

/** @import { Button, Menu, Message } from "./types.js" */

import { element } from "./dom.js";
import { openForm } from "./form.js";
import { menu } from "./menu.js";
import { emoji, liveTable } from "./room.js";
import { act } from "./socket.js";
import { keepWaiting, pressOnce } from "./waiting.js";

const BUTTON = 2;
/** @type {Record<number, string>} */
const STYLES = { 1: "primary", 3: "success", 4: "danger" };

/** @param {Button | Menu} component @param {Message} message @returns {HTMLElement} */
export function control(component, message) {
  const key = `${message.id} ${component.custom_id}`;
  /** @type {(values: string[]) => Promise<void>} */
  const press = (values) =>
    pressOnce(key, node, async () => {
      const answer = await act("press", { message: message.id, custom_id: component.custom_id, values });
      if (answer.form) openForm(answer.form);
      if (answer.activity) window.open(liveTable());
    });
  const node = component.type === BUTTON ? button(component, press) : menu(component, press);
  keepWaiting(key, node);
  return node;
}

/** @param {Button} component @param {(values: string[]) => void} press */
function button(component, press) {
  const face = [component.emoji && emoji(component.emoji), component.label && element("span", {}, component.label)];
  const className = `button ${STYLES[component.style] ?? ""}`;
  if (component.url) return element("a", { className, href: component.url, target: "_blank" }, face, "↗");
  const properties = { className, disabled: component.disabled, "data-custom-id": component.custom_id };
  return element("button", { ...properties, onclick: () => press([]) }, face);
}
