// A cup, upside down, in the colour of its seat.

import { element } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const SHAPES = {
  body: "M20 16Q21 6 32 6H68Q79 6 80 16L90 88Q50 100 10 88Z",
  shade: "M64 6H68Q79 6 80 16L90 88Q81 91 71 92.5Z",
  band: "M12.7 69Q50 79 87.3 69L88.6 78Q50 89 11.4 78Z",
  shine: "M26 18H31L28 46H22.5Z",
};

/** @param {string} printed @param {string} [meaning] */
export function cup(printed, meaning) {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "0 0 100 100");
  for (const [name, outline] of Object.entries(SHAPES)) {
    const path = drawing.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", name);
    path.setAttribute("d", outline);
  }
  const number = drawing.appendChild(document.createElementNS(SVG, "text"));
  number.setAttribute("x", "50");
  number.setAttribute("y", "58");
  number.textContent = printed;
  return element("div", { className: "cup", ...(meaning ? { role: "img", ariaLabel: meaning } : { ariaHidden: "true" }) }, drawing);
}
