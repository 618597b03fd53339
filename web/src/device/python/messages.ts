/** What the page and the Python worker say to each other. */

export type ToPython =
  /** A socket message, or `resume`. */
  | { kind: "message"; text: string; guest: string }
  /** A route under /api/v2. */
  | { kind: "get"; id: string; address: string };

export type FromPython =
  | { kind: "message"; text: string }
  | { kind: "answer"; id: string; text: string }
  /** "started" is enough to deal. By "ready" Quincy has thought, and the next start will be quick. */
  | { kind: "started" }
  | { kind: "ready" }
  | { kind: "failed"; error: string };
