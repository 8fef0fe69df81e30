/** A refusal that the caller is told about. Anything else that is thrown becomes a 500. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly extra: { retryAfterSeconds?: number; members?: Record<string, unknown> } = {},
  ) {
    super(message);
  }
}

export function invalid(message: string, field?: string): ApiError {
  return new ApiError(400, 'INVALID_VALUE', message, { members: { field } });
}

export function notFound(what: string): ApiError {
  return new ApiError(404, 'NOT_FOUND', `${what} was not found.`);
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
