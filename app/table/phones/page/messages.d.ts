// What the host and a page say to each other. app/ground/parts/parts.h explains the parts.

export type Fields = Record<string, unknown>;

export interface Part {
  is?: "box" | "words" | "drawing" | "clock" | "keypad" | "table" | "picture" | "collage" | "button" | "field" | "link";
  name?: string;
  style?: string;
  text?: string;
  caption?: string;
  drawing?: string;
  colour?: string;
  parts?: Part[];
  chosen?: boolean;
  entry?: Fields;
  takes?: string[];
  opens?: Fields;
  sets?: Fields;
  adds?: { key: string; by: number; most: number };
  waits?: boolean;
  key?: string;
  captions?: Record<string, string>;
  value?: string;
  most?: number;
  decimals?: boolean;
  signed?: boolean;
  rows?: string[][];
  figures?: boolean[];
  svg?: string[];
  places?: [x: number, y: number, side: number][];
  width?: number;
  height?: number;
}

export interface View {
  name: string;
  tab?: string;
  display: boolean;
  head: Part;
  body: Part;
  foot: Part;
  sheetTitle: string;
  sheet: Part;
}

export interface Clock {
  remaining: number;
  length: number;
  warning: number;
  running: boolean;
  bell: string;
  step: number;
}

export interface Message {
  language?: string;
  nextLanguage?: { code: string; name: string };
  phrases?: Record<string, string>;
  table?: string;
  view?: View;
  // In place of a view: how it differs from the one before, and how many this connection has had.
  patch?: Fields;
  after?: number;
  seen?: number;
  question?: number;
  clock?: Clock | null;
  steppedClocks?: Record<string, Clock>;
  played?: number;
  answers?: string;
  fate?: Fate;
  named?: string;
  refused?: string;
  retry?: Fields;
  opens?: Fields;
  closed?: string;
  displaced?: boolean;
  trouble?: Trouble;
}

// Why a page has no table. The host says only "stopped".
export type Trouble = "network" | "blocked" | "lost" | "refused" | "subscription" | "silent" | "stopped";

export interface Submission {
  id: string;
  // The game that it was made for.
  table?: string;
  seen: number;
  begun: number;
  entry: Fields;
  attempt?: number;
}

// Of an entry that is not known to be in the log. The host never says "sent".
export type Fate = "sent" | "refused" | "echo" | "asked" | "accepted";

// One such entry, with the host's latest answer.
export interface Tap extends Pick<Message, "refused" | "retry" | "opens"> {
  submission: Submission;
  button: string;
  fate: Fate;
  named: string;
}

export interface Connection {
  // What is sent before the host has answered is dropped.
  send(text: string): void;
  // What stands in the way, if the host has not answered.
  trouble(): Trouble;
  // Nothing is heard afterwards.
  close(): void;
}

export type Dial = (languages: string, hear: (text: string) => void, lose: () => void) => Connection;

// What the parts need of the page around them.
export interface Frame {
  phrases: Record<string, string>;
  asked: Fields;
  tap(part: Part, element: HTMLElement): void;
  set(fields: Fields): void;
  isLive(part: Part): boolean;
  isWaiting(part: Part): boolean;
}
