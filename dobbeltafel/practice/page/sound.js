// The table's sounds. A new clip cuts off the one before it, and an empty clip is silence.

const audio = new Audio();
audio.muted = localStorage.getItem("muted") === "true";

export const soundIsOn = () => !audio.muted;

export function toggleSound() {
  audio.muted = !audio.muted;
  localStorage.setItem("muted", String(audio.muted));
}

/** @param {Blob} clip */
export function play(clip) {
  audio.pause();
  URL.revokeObjectURL(audio.src);
  if (!clip.size || document.hidden) return;
  audio.src = URL.createObjectURL(new Blob([clip], { type: "audio/ogg" }));
  // A browser refuses until the page has been touched, and the game loses nothing by that.
  audio.play().catch(() => {});
}
