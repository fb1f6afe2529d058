// Makes sounds. A browser allows that only once the page has been touched.

const BUZZER_LOUDNESS = 0.08;

/** @type {AudioContext | null} */
let audio = null;
/** @type {OscillatorNode | null} */
let buzzer = null;
let buzzerHz = 0;

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, startAudio);

/** Settles once sound can be heard, which may take a touch. */
export async function startAudio() {
  if (!audio && window.AudioContext) audio = new AudioContext();
  if (audio) await audio.resume().catch(() => {});
}

/**
 * @param {AudioContext} context
 * @param {OscillatorType} type
 * @param {number} hz
 */
function voice(context, type, hz) {
  const [tone, volume] = [context.createOscillator(), context.createGain()];
  tone.type = type;
  tone.frequency.value = hz;
  tone.connect(volume).connect(context.destination);
  return { tone, gain: volume.gain };
}

/**
 * Holds this pitch, as the board's speaker does, until the next is given.
 * @param {number} hz 0 for silence
 */
export function buzz(hz) {
  if (hz === buzzerHz) return;
  buzzerHz = hz;
  if (buzzer) buzzer.stop();
  buzzer = null;
  if (!hz || !audio) return;
  const { tone, gain } = voice(audio, "square", hz);
  gain.value = BUZZER_LOUDNESS;
  buzzer = tone;
  tone.start();
}

/**
 * Strikes these pitches one after another, and lets each die away.
 * @param {number[]} pitches
 */
export function chime(pitches, { beat = 0.28, ring = 0.7, loudness = 0.3 } = {}) {
  if (!audio || audio.state !== "running") return; // They would all sound at the first touch.
  for (const [at, hz] of pitches.entries()) {
    const start = audio.currentTime + beat * at;
    const { tone, gain } = voice(audio, "triangle", hz);
    gain.setValueAtTime(loudness, start);
    gain.exponentialRampToValueAtTime(0.001, start + ring);
    tone.start(start);
    tone.stop(start + ring);
  }
}
