// What the firmware tells the pages.

/** A line of a screen. rows.js says what `lead` and `body` hold for each kind. */
interface Row {
  kind: string;
  lead: string;
  body: string | number | [spaces: string, marked: number | null];
  spare: boolean;
  fresh: boolean;
  /** The slot of a big moment's art. */
  emblem: number;
}

interface Choice {
  label: string;
  tone: "main" | "usual" | "plain" | "quiet";
  details: Row[];
}

interface Timer {
  left_ms: number;
  total_ms: number;
  paused: boolean;
}

/** A screen before any layout. */
interface Description {
  screen: string;
  phase: string;
  private_to: string | null;
  title: string;
  tag: string;
  aside: Row[];
  rows: Row[];
  choices: Choice[];
  /** On the typing pad, the one choice that a real keyboard still needs. */
  done?: number | null;
  /** This many of the first choices are cards. */
  card_choices: number;
  /** Which row of a hand they are from. */
  card_kind: number;
  bar: boolean;
  /** This many of the first choices are shown in a random order. */
  scatter: number;
  cover: boolean;
  /** What the lead is to read aloud. */
  aloud?: string;
  wait_ms?: number;
  clock?: Timer | null;
  back: boolean;
  menu: boolean;
  needs_handheld: boolean;
  labels: string[];
  selected: number | null;
}

interface Seat {
  name: string;
  cards: string[][];
  role?: string;
  guilty?: boolean;
  speaking?: boolean;
  score?: string;
  tokens?: [icon: string, words: string][];
  singled_out?: [row: number, place: number][];
}

interface Tile {
  heading: string;
  spaces: string[];
  marked: number | null;
  placed: boolean;
  new: boolean;
  words: string;
  tone: string;
}

interface Notice {
  title: string;
  lines: string[];
}

/** What all should look at now. */
interface Announcement extends Notice {
  kind: "news" | "asked" | "yes" | "no" | "count" | "unmasking" | "ranking" | "win";
  emblem: number;
  cards: string[];
}

interface Night {
  title: string;
  line: string;
  emblem: number;
  turn: string;
  lap: [name: string, done: boolean][];
}

interface Standing {
  name: string;
  wins: number;
  words: string;
}

interface Lead {
  name: string;
  role: string;
  score: string;
}

/** All that the table may know: /view.json. */
interface TableView {
  format?: number;
  title: string;
  seats: Seat[];
  language?: string;
  /** Tells this deal from the others of the evening, in words. */
  deal?: string;
  round?: string;
  phase?: string;
  headline?: string;
  lead?: Lead | null;
  kinds?: string[];
  tiles?: Tile[];
  places?: number;
  notices?: Notice[];
  announcement?: Announcement | null;
  night?: Night | null;
  standings?: Standing[];
  /** Between games, who has taken a seat. */
  joined?: string[];
  clock?: { total_s: number; paused: boolean } | null;
}

/** What a poll brings. There is no body while the one in hand still stands. */
interface Answer {
  tag: string;
  body: string;
  leftMs: number;
  running: boolean;
}

/** languages/CODE.json: the pages' words by their English, and the picture of each card. */
interface Language {
  language: string;
  words: Record<string, string>;
  pictures: Record<string, string>;
}

/** What may be put into an element. Whatever is falsy is left out. */
type Child = Node | string | 0 | false | null | undefined;
