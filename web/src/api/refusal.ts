import type { Problem, ProblemCode } from "./schema";

/** The server's codes, and those that the pages give to what it could not say. */
export type RefusalCode = ProblemCode | "OFFLINE" | "PROVIDER_DOWN";

/** Any answer but a success. The gateway's silence is one too, with the code OFFLINE. */
export class Refusal extends Error {
  constructor(
    readonly problem: Problem,
    readonly retryAfterSeconds = 0,
  ) {
    super(problem.detail);
  }

  static async of(response: Response) {
    const retryAfterSeconds = Number(response.headers.get("Retry-After")) || 0;
    // A proxy in front of the gateway has error pages of its own.
    return response.headers.get("Content-Type")?.includes("problem+json")
      ? new Refusal((await response.json()) as Problem, retryAfterSeconds)
      : Refusal.own(response.status >= 502 ? "UNAVAILABLE" : "INTERNAL_ERROR");
  }

  static own(code: RefusalCode) {
    return new Refusal({ code: code as ProblemCode, status: 0, title: code, detail: code });
  }
}

export function isRefusal(error: unknown, ...codes: RefusalCode[]): error is Refusal {
  return error instanceof Refusal && codes.includes(error.problem.code);
}

/** Whether the request may or may not have had its effect. */
export function isUndecided(error: unknown) {
  return isRefusal(error, "OFFLINE", "UNAVAILABLE", "IN_PROGRESS");
}

/** For `catch`, where a refusal with this code only means that there is nothing. */
export function nullIf(code: RefusalCode) {
  return (error: unknown) => {
    if (isRefusal(error, code)) return null;
    throw error;
  };
}
