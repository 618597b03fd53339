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

const TIMEOUT = 15_000;

/** Calls a route under /api/v1, and throws `ApiError` if it fails. A file is sent as it is. */
export async function request<T>(
  method: string,
  path: string,
  body?: unknown,
  timeout = TIMEOUT,
): Promise<T> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      signal: AbortSignal.timeout(timeout),
      ...(body !== undefined && {
        headers: { "Content-Type": "application/json" },
        body: body instanceof Blob ? body : JSON.stringify(body),
      }),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError("offline", "The store cannot be reached just now. Please try again.");
  }
  if (response.ok) return answer as T;
  const { code, message } = answer as Problem;
  throw new ApiError(code, message);
}
