import type { Problem } from "./protocol";

/** A request that failed, with a sentence fit to show the player. */
export class ApiError extends Error {
  constructor(
    readonly code: Problem["code"] | "offline",
    message: string,
  ) {
    super(message);
  }

  /** Whether the same request may work in a moment. */
  get temporary(): boolean {
    return this.code === "offline" || this.code === "wait" || this.code === "too_many";
  }
}

export const OUT_OF_REACH = "That needs a connection, and the store cannot be reached just now.";
export const TIMEOUT = 15_000;

interface Options {
  /** In milliseconds, for the whole answer. */
  timeout?: number;
  signal?: AbortSignal;
  /** The answer is a file, unless it is a refusal. */
  asFile?: boolean;
}

type Answerer = (path: string, fromServer: () => Promise<unknown>) => Promise<unknown>;
let answerer: Answerer = (_, fromServer) => fromServer();

/** Lets something else answer a GET, or pass it on to the server. */
export function answerFirst(first: Answerer): void {
  answerer = first;
}

/** Calls a route under /api/v2, and throws `ApiError` if it fails or takes too long. */
export function request<T>(...call: Parameters<typeof fromServer>): Promise<T> {
  const [method, path] = call;
  const send = () => fromServer(...call);
  return (method === "GET" ? answerer(path, send) : send()) as Promise<T>;
}

async function fromServer<T>(
  method: string,
  path: string,
  body?: unknown,
  { timeout = TIMEOUT, signal, asFile }: Options = {},
): Promise<T> {
  // Safari 16 lacks AbortSignal.any.
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, timeout);
  signal?.addEventListener("abort", abort);
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api/v2${path}`, {
      method,
      signal: stop.signal,
      ...(body !== undefined && {
        headers: { "Content-Type": "application/json" },
        body: body instanceof Blob ? body : JSON.stringify(body),
      }),
    });
    answer =
      response.status === 204
        ? null
        : await (asFile && response.ok ? response.blob() : response.json());
  } catch {
    throw new ApiError("offline", OUT_OF_REACH);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
  if (response.ok) return answer as T;
  const { code, message } = answer as Problem;
  throw new ApiError(code, message);
}
