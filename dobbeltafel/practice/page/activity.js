// A stand-in for the frame in which Discord shows an Activity. It answers the two things that our page asks its SDK.

const [HANDSHAKE, FRAME] = [0, 1];
const query = new URLSearchParams(location.search);
const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));

/** @param {object} payload */
function answer(payload) {
  frame.contentWindow?.postMessage([FRAME, { evt: null, nonce: null, ...payload }], location.origin);
}

addEventListener("message", ({ source, data: [opcode, asked] }) => {
  if (source !== frame.contentWindow) return;
  if (opcode === HANDSHAKE) {
    answer({ cmd: "DISPATCH", evt: "READY", data: { v: 1, config: { api_endpoint: "", environment: "practice" } } });
  } else if (asked.cmd === "AUTHORIZE") {
    answer({ cmd: asked.cmd, nonce: asked.nonce, data: { code: `${query.get("seat")}-${query.get("language")}` } });
  }
});

const place = { frame_id: "practice", instance_id: query.get("channel") ?? "", platform: "desktop" };
frame.src = `/live/?${new URLSearchParams(place)}`;
