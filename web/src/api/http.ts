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

export const OUT_OF_REACH = "The store cannot be reached just now. Please try again.";
export const TIMEOUT = 15_000;

interface Options {
  /** In milliseconds, for the whole answer. */
  timeout?: number;
  signal?: AbortSignal;
}

/** Calls a route under /api/v1, and throws `ApiError` if it fails or takes too long. */
export async function request<T>(
  method: string,
  path: string,
  body?: unknown,
  { timeout = TIMEOUT, signal }: Options = {},
): Promise<T> {
  // Safari 16 lacks AbortSignal.any.
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, timeout);
  signal?.addEventListener("abort", abort);
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      signal: stop.signal,
      ...(body !== undefined && {
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      }),
    });
    answer = response.status === 204 ? null : await response.json();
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
