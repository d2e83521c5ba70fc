// Where the page cannot be touched, it shows only what stands and the viewer's dice.

import { discord } from "./discord.js";

const PICTURE_IN_PICTURE = 1;
const noRoom = matchMedia("(max-width: 199px), (max-height: 199px)");
let inPicture = false;

/** If Discord does not report its layout, the size alone decides. @param {string} application */
export function followDiscordsLayout(application) {
  const hear = (/** @type {{layout_mode: number}} */ layout) => {
    inPicture = layout.layout_mode === PICTURE_IN_PICTURE;
    show();
  };
  discord(application)
    .then((sdk) => sdk.subscribe("ACTIVITY_LAYOUT_MODE_UPDATE", hear))
    .catch(() => {});
}

function show() {
  document.body.classList.toggle("glance", inPicture || noRoom.matches);
}

noRoom.addEventListener("change", show);
show();
