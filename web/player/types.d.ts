// The page's side of inquest_sim/frontends/browser. Only strings and numbers cross, so most
// answers are JSON text.

/** MicroPython's file system. */
interface Flash {
  chdir(path: string): void;
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
}

type Files = Map<string, Uint8Array>;

/** flash.bin */
interface Site {
  files: Files;
  width: number;
  height: number;
  pack: string;
}

/** tab.py */
interface Python {
  Tab(seed: string, pack: string, inkDelay: boolean, language: string): Tab;
  ScriptedTab(seed: string, start: string): { answer(request: string): string };
}

interface Tab {
  advance(ms: number): boolean;
  news(): string;
  table_view(): string;
  set_look(phone: boolean, inkDelay: boolean): void;
  push(button: string): void;
  release(button: string): void;
  pick(index: number): boolean;
  back(held: boolean): void;
  play_alone(name: string, options: string): void;
  resume(): void;
  follow_day(today: number): string;
  stay(): void;
  read_secret(): void;
  type_name(text: string): string;
  cancel_name(): void;
  read_names(): string;
  judge_names(rows: string): string;
  paste_names(rows: string, at: number, text: string): string;
  save_names(rows: string): boolean;
  own_lists(): string;
  judge_list(list: string, place: string): string;
  save_list(list: string): boolean;
  tick_list(id: number, plays: boolean): void;
  remove_list(id: number): void;
  restart(): void;
  chosen_packs(): string;
  speak(language: string): void;
  leave(): void;
  run_down(leftMs: number): void;
}

/** What has changed since the last turn. */
interface News {
  led: boolean;
  hz: number;
  asleep: boolean;
  language: string | null;
  /** What the typing pad holds, or null when there is no pad. */
  typed: string | null;
  running_ms: number;
  settled: boolean;
  nap_ms: number;
  serial: string[];
  /** A button whose press came too soon. */
  dropped: string | null;
  picture?: string;
  /** Of a secret that nobody has asked to hear, only `screen`, `phase` and `private_to`. */
  view?: Description;
}

/** A row of the form of names. `same` says whether it is still that person, once asked. */
type NameRow = [name: string, plays: boolean, identity: number, same: boolean | null];

interface Verdict {
  name: string;
  problem: Problem | null;
  /** Whose row it was, where the table must say if this is still that person. */
  was: string | null;
}

interface Pasted {
  rows?: NameRow[];
  name?: string;
  too_many?: boolean;
  problems?: [message: string, blanks: Record<string, string>][];
}

/** What is wrong with a name. */
type Problem = [kind: string, blanks: Record<string, string | number>];

/** A list of the visitor's own cards. A new one has the id 0. */
interface WrittenList {
  id: number;
  name: string;
  deck: string;
  text: string;
}

interface KeptList extends WrittenList {
  count: number;
  plays: boolean;
}

/** What the reader of lists says of a line. Give `message` and `blanks` to say(). */
type Remark = [place: string, message: string, blanks: Record<string, string | number>];

/** `remarks` are the problems, or if there are none, the notes. */
interface ListVerdict {
  sound: boolean;
  count: number;
  fewest: number;
  remarks: Remark[];
}

/** A numbered run of Cold Case. */
interface Run {
  number: number;
  decks: string;
  voice: string;
}

interface RunResult extends Run {
  points: number[];
  /** Its number had not been played here before. If it had, there is no rank. */
  counts: boolean;
  rank: string;
}

/** daily.py */
interface DayStanding {
  offered: boolean;
  /** Today's number has been dealt here. */
  played: boolean;
  streak: number;
  last_day: number;
  todays: RunResult | null;
  /** The finished run that is on the screen. */
  shown: RunResult | null;
  /** The run that can be resumed. */
  open: Run | null;
  going_on: boolean;
  settling: boolean;
}
