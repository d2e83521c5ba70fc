// A message's components, Components V2 included: containers, sections, text, galleries and separators.

/** @import { Component, Container, Media, MediaItem, Message } from "./types.js" */

import { control } from "./components.js";
import { element } from "./dom.js";
import { markdown } from "./markdown.js";
import { download, picture, refersTo } from "./uploads.js";

const ACTION_ROW = 1;
const BUTTON = 2;
const SECTION = 9;
const TEXT_DISPLAY = 10;
const THUMBNAIL = 11;
const MEDIA_GALLERY = 12;
const FILE = 13;
const SEPARATOR = 14;
const CONTAINER = 17;
const LARGE_SPACING = 2;

/**
 * @param {Component} component
 * @param {Message} message
 * @returns {HTMLElement | HTMLElement[]}
 */
export function componentElement(component, message) {
  /** @param {Component} child */
  const draw = (child) => componentElement(child, message);
  /** @param {Media} media */
  const uploaded = (media) => message.files.filter((file) => refersTo(media, file));
  /** @type {(item: MediaItem, className: string) => HTMLElement[]} */
  const pictures = (item, className) =>
    uploaded(item.media).map((file) => picture(file, className, item.description ?? null));

  switch (component.type) {
    case ACTION_ROW:
      return element("div", { className: "row" }, component.components.map((child) => control(child, message)));
    case BUTTON:
      return control(component, message);
    case SECTION: {
      const texts = element("div", { className: "body" }, component.components.map(draw));
      return element("div", { className: "section" }, texts, draw(component.accessory));
    }
    case TEXT_DISPLAY:
      return element("div", { className: "prose" }, markdown(component.content));
    case THUMBNAIL:
      return pictures(component, "thumbnail");
    case MEDIA_GALLERY:
      return element("div", { className: "gallery" }, component.items.map((item) => pictures(item, "picture")));
    case FILE:
      return uploaded(component.file).map(download);
    case SEPARATOR: {
      const kinds = [component.divider === false && "blank", component.spacing === LARGE_SPACING && "large"];
      return element("hr", { className: kinds.filter(Boolean).join(" ") });
    }
    case CONTAINER:
      return container(component, component.components.flatMap(draw));
  }
}

/**
 * @param {Container} component
 * @param {HTMLElement[]} children
 * @returns {HTMLElement}
 */
function container({ accent_color: accent }, children) {
  const node = element("div", { className: "container body" }, children);
  if (typeof accent === "number") node.style.setProperty("--stripe", `#${accent.toString(16).padStart(6, "0")}`);
  return node;
}
