// The board's speaker. A browser allows sound only once the page has been touched.

const LOUDNESS = 0.08;

export class Speaker {
  #audio;
  #tone;
  #hz = 0;

  constructor() {
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => (this.#audio ??= new AudioContext()).resume().catch(() => {}));
    }
  }

  /** Holds this pitch until the next is given; 0 is silence. */
  play(hz) {
    if (hz === this.#hz) return;
    this.#hz = hz;
    this.#tone?.stop();
    this.#tone = null;
    if (!hz || !this.#audio) return;
    this.#tone = new OscillatorNode(this.#audio, { type: "square", frequency: hz });
    this.#tone.connect(new GainNode(this.#audio, { gain: LOUDNESS })).connect(this.#audio.destination);
    this.#tone.start();
  }
}
