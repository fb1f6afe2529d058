// Decides when a secret may be on the screen. The game sends one only after it is asked to, and
// whatever the network does, it leaves the page the moment that it is not wanted.

const HOLD_MS = 300; // A tap opens nothing.
const READ_MS = 600; // A role that was shown for less has not been seen.
const UNTOUCHED_MS = 60000;

/**
 * A secret with nothing to choose, such as a role, shows only while the finger is down.
 * Lifting the finger takes its one way on. A secret with a list to work through stays open.
 * @param {Description} view
 */
export const isGlimpse = (view) => Boolean(view.private_to) && view.choices.length === 1;

export class Cover {
  /** Whether its owner has asked for the secret, and not put it away since. */
  isLifted = false;
  #seat;
  #holding = 0;
  #untouched = 0;
  /** @type {Description | null} the secret on the screen */
  #shown = null;
  #shownAt = 0;

  /** @param {{ send(move: Move): void, hide(): void }} seat */
  constructor(seat) {
    this.#seat = seat;
    // A phone takes its picture for the app switcher after blur, and may do so before it hides us.
    for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, () => this.drop());
    document.addEventListener("visibilitychange", () => document.hidden && this.drop());
  }

  /** @param {boolean} held */
  hold(held) {
    clearTimeout(this.#holding);
    if (held) this.#holding = setTimeout(() => this.lift(), HOLD_MS);
    else if (this.#shown && !isGlimpse(this.#shown)) return;
    else if (this.#shown && performance.now() - this.#shownAt >= READ_MS)
      this.#putAway({ choose: 0 });
    else this.drop();
  }

  lift() {
    this.isLifted = true;
    this.stay();
    this.#seat.send({ open: true });
  }

  drop() {
    if (this.isLifted) this.#putAway({ open: false });
  }

  /** Someone is still there. */
  stay() {
    clearTimeout(this.#untouched);
    if (this.isLifted) this.#untouched = setTimeout(() => this.drop(), UNTOUCHED_MS);
  }

  /**
   * Call it with each screen before it is drawn.
   * @param {Description} view
   */
  follow(view) {
    if (!this.#shown) this.#shownAt = performance.now();
    else if (!view.private_to) this.isLifted = false;
    this.#shown = view.private_to ? view : null;
  }

  /** @param {Move} move */
  #putAway(move) {
    this.isLifted = false;
    this.#shown = null;
    this.#seat.hide();
    this.#seat.send(move);
  }
}
