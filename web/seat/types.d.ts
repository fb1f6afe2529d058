/** /seat.json: one player's own screen. */
interface SeatReply {
  /** A move counts only if it names the present one. */
  turn: number;
  covered: boolean;
  view: Description;
  name: string;
  language: string;
  /** The game is waiting for this player. */
  your_turn: boolean;
  /** This is the screen between moves. */
  resting: boolean;
  message: string;
}

type Move = { choose: number } | { open: boolean } | { back: true };
