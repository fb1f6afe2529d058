// Keeps the screen lit: with a wake lock, or over plain HTTP, where there is none, with a video.

import { make } from "./dom.js";

const FRAME_MS = 1000;

let wanted = false;
/** @type {Promise<WakeLockSentinel | void> | null} from the request until the release */
let lock = null;
/** @type {HTMLVideoElement | null} */
let video = null;

/** @param {boolean} awake */
export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  if (awake) return request();
  if (lock) lock.then((held) => held && held.release());
  if (video) video.pause();
}

function request() {
  if (!wanted || document.hidden) return;
  if (navigator.wakeLock) takeLock();
  else playVideo();
}

function takeLock() {
  if (lock) return;
  const forget = () => {
    lock = null;
  };
  lock = navigator.wakeLock.request("screen").then((held) => {
    held.addEventListener("release", forget);
    return held;
  }, forget);
}

function playVideo() {
  video = video || blankVideo();
  video.play().catch(() => {}); // It may need a touch, which asks again.
}

/** A browser stays awake for a muted video only if that is large and in view. */
function blankVideo() {
  const canvas = Object.assign(make("canvas"), { width: 16, height: 16 });
  const pen = canvas.getContext("2d");
  const blank = Object.assign(make("video"), { muted: true, srcObject: canvas.captureStream() });
  setInterval(() => pen && pen.fillRect(0, 0, 16, 16), FRAME_MS);
  blank.setAttribute("playsinline", "");
  blank.setAttribute("aria-hidden", "true");
  Object.assign(blank.style, { position: "fixed", top: 0, left: 0, width: "100%", height: "100%" });
  Object.assign(blank.style, { opacity: 0.01, pointerEvents: "none", zIndex: -1 });
  return document.body.appendChild(blank);
}

// The lock is dropped whenever the tab is hidden, and Safari grants it only in answer to a touch.
for (const chance of ["visibilitychange", "pointerup", "keyup"]) {
  document.addEventListener(chance, request);
}
