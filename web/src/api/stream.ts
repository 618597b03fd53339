import { ApiError, OUT_OF_REACH } from "./http";
import type { Problem } from "./protocol";

/** Longer than the server keeps a job waiting for its turn. */
const SILENCE = 45_000;

interface Upload {
  file: Blob;
  /** Hears how much has gone, from 0 to 1. */
  onSent: (share: number) => void;
}

/**
 * Calls a route that answers in JSON Lines, and gives the line that says `done`. It may take any
 * time, so long as something keeps moving. Throws `ApiError` if it fails.
 */
export function stream<Done extends { type: "done" }, Line extends { type: "progress" | "part" }>(
  path: string,
  onLine: (line: Line) => void,
  upload?: Upload,
): Promise<Done> {
  // Unlike fetch, it tells how an upload is going.
  const call = new XMLHttpRequest();
  let [read, timer] = [0, 0];

  function moved(): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => call.abort(), SILENCE);
  }

  return new Promise((resolve, reject) => {
    function take(lines: string[]): void {
      for (const text of lines.filter(Boolean)) {
        const line = parsed(text) as Done | Line | Problem | null;
        if (!line) continue;
        if (line.type === "done") resolve(line as Done);
        else if (line.type === "error") reject(new ApiError(line.code, line.message));
        else onLine(line as Line);
      }
    }

    call.onprogress = () => {
      moved();
      const end = call.responseText.lastIndexOf("\n") + 1;
      const lines = call.responseText.slice(read, end).split("\n");
      read = end;
      take(lines);
    };
    // A refusal is one line with no end.
    call.onload = () => take(call.responseText.slice(read).split("\n"));
    call.onloadend = () => {
      clearTimeout(timer);
      const tooLarge = call.status === 413;
      reject(
        tooLarge
          ? new ApiError("malformed", "It is larger than this store takes.")
          : new ApiError("offline", OUT_OF_REACH),
      );
    };
    call.upload.onprogress = ({ loaded, total }) => (
      moved(),
      upload?.onSent(loaded / (total || 1))
    );
    call.open(upload ? "POST" : "GET", `/api/v2${path}`);
    call.send(upload?.file);
    moved();
  });
}

/** Null for anything else, such as a proxy's own error page. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
