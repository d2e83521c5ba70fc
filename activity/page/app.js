// The live table: sign in, connect, and draw each frame.

/** @import {Frame} from "./types.js" */
import { callAttention } from "./attention.js";
import { broken, browserIsFit } from "./broken.js";
import { showClaim } from "./claim.js";
import { closeChoices } from "./controls.js";
import { byId, element, redraw } from "./dom.js";
import { showFelt } from "./felt.js";
import { showFinale } from "./finale.js";
import { followDiscordsLayout } from "./glance.js";
import { showHand } from "./hand.js";
import { showMenu } from "./menu.js";
import { releaseReactions, showReactions } from "./reactions.js";
import { playOut } from "./reveal.js";
import { showSidebar } from "./sidebar.js";
import { byActivity, byLink, isTelevision } from "./sign_in.js";
import { hangUp, stayConnected } from "./socket.js";
import { hear, release } from "./sound.js";
import { showMoments } from "./stage.js";
import { lines, preloadDice, say, spoken, text, useWords } from "./text.js";
import { toast } from "./toast.js";
import { reloadWith, sessionBeforeReload } from "./update.js";

const CLOSED_FOR_MS = 4000;
/** @type {{words: Record<string, string>, application: string?}} */
const start = JSON.parse(document.body.dataset.start ?? "");
/** @type {Frame?} */
let previous = null;
let leaving = 0;

/** @param {Frame} frame */
function show(frame) {
  const { table, own } = frame;
  const { title, history, showing } = table;
  // Reactions come in bursts, and change nothing else.
  const isSame = JSON.stringify([table, own]) === JSON.stringify([previous?.table, previous?.own]);
  if (isSame && frame.reactions && !frame.landing && !frame.sounds.length) return showReactions(frame);
  byId("waiting").hidden = true;
  byId("table").hidden = false;
  if (table.stamp !== previous?.table.stamp) closeChoices();
  // A refusal may no longer be true.
  if (table.stamp !== previous?.table.stamp || table.seats.length !== previous.table.seats.length) toast([]);
  document.body.dataset.phase = table.phase;

  byId("title").textContent = [table.game, title].filter(Boolean).join(" · ");
  const bids = byId("history");
  bids.ariaLabel = say("history");
  bids.hidden = !history.length && !table.seats.some((seat) => seat.place.covered);
  if (redraw(bids, history, () => history.map((each) => element("li", {}, text(each))))) bids.scrollLeft = bids.scrollWidth;
  const news = own.notice ? [...table.news, { text: own.notice }] : table.news;
  redraw(byId("news"), news, () => lines(news));
  redraw(byId("line"), own.line, () => text(own.line));
  showSidebar(own);
  showClaim(own.claim);
  showFelt(frame);
  showHand(frame);
  showFinale(own.finale);
  showMoments(frame);
  showReactions(frame);
  showMenu(frame);
  callAttention(frame);

  if (!showing) release("after");
  hear(frame.sounds, Boolean(own.hears_elsewhere));
  const aloud = [...news.map((each) => each.text), own.line].map(spoken);
  if (!showing || own.line) speak(own.on_turn ? [say("your_turn"), ...aloud] : aloud);
  playOut(showing, table.endings, frame.now, () => {
    release("verdict");
    releaseReactions();
    speak(showing?.verdict.map((each) => spoken(each.text)) ?? []);
  });
  previous = frame;
  // An Activity stays open in its voice channel, whose next table may be in another text channel.
  clearTimeout(leaving);
  if (start.application && table.phase === "closed") leaving = setTimeout(hangUp, CLOSED_FOR_MS, "no_table");
}

/** Reads these out to a screen reader. @param {string[]} sentences */
function speak(sentences) {
  redraw(byId("spoken"), sentences, () => [sentences.join(". ")]);
}

/** @param {boolean} yes */
function inTouch(yes) {
  Object.assign(byId("offline"), { hidden: yes, textContent: yes ? "" : say("offline") });
  document.body.classList.toggle("offline", !yes);
  if (!yes) previous = null;
}

/** Shows a sentence in place of the table. @param {string} key */
function tell(key) {
  inTouch(true);
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close?.());
  byId("table").hidden = byId("join").hidden = true;
  byId("waiting").hidden = false;
  Object.assign(byId("why"), { className: "", textContent: say(key) });
}

async function play() {
  const { application } = start;
  const signIn = () => (application ? byActivity(application, tell) : byLink(tell));
  document.body.classList.toggle("framed", Boolean(application));
  if (application) followDiscordsLayout(application);
  for (let session = sessionBeforeReload() ?? (await signIn()); session; session = await signIn()) {
    const why = await stayConnected(session, { shown: show, inTouch, broken });
    if (why === "outdated") return tell(reloadWith(session) ? "connecting" : "broken");
    tell(why === "signed_out" && isTelevision(session) ? "old_television" : why);
    if (why !== "no_table") return;
    previous = null;
  }
}

useWords(start.words);
addEventListener("hashchange", () => location.reload());
broken.addEventListener("abort", () => tell("broken"));
// An unfit browser leaves the link unused, for another browser.
if (browserIsFit()) {
  tell("connecting");
  preloadDice();
  play().catch((error) => {
    console.error(error);
    tell("broken");
  });
} else tell("broken");
