// The table's few sounds. Each is over within two seconds.

import { prefers } from "../shared/preferences.js";
import { chime } from "../shared/sound.js";

/** @type {Record<string, Parameters<typeof chime>>} pitches in hertz, and how they are struck */
const CUES = {
  on: [[880]],
  night: [[392, 330, 262], { beat: 0.35, ring: 1.2 }],
  turn: [[659], { ring: 0.3, loudness: 0.12 }],
  marker: [[196, 147], { beat: 0.07, ring: 0.18, loudness: 0.5 }],
  second: [[1175], { ring: 0.06, loudness: 0.15 }],
  timeUp: [[880, 660, 880, 660]],
  asked: [[110, 110, 110], { beat: 0.45, ring: 0.3, loudness: 0.5 }],
  yes: [[523, 659, 784], { beat: 0.09, ring: 0.9 }],
  no: [[220, 165], { beat: 0.16, ring: 0.6, loudness: 0.4 }],
  news: [[440, 587], { beat: 0.14 }],
  beat: [[440], { ring: 0.25, loudness: 0.4 }],
  lastBeat: [[880], { ring: 0.9, loudness: 0.4 }],
  ranking: [[392, 494, 587], { beat: 0.1 }],
  unmasking: [[147, 156, 220], { beat: 0.2, ring: 1.2, loudness: 0.45 }],
  win: [[392, 523, 659, 784, 1047], { beat: 0.12, ring: 1.1 }],
};

/** @param {string} name */
export function cue(name) {
  if (prefers("sound") && name in CUES) chime(...CUES[name]);
}
