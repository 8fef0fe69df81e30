/** A refusal that the caller is told about. Anything else that is thrown becomes a 500. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly extra: {
      retryAfterSeconds?: number;
      members?: Record<string, unknown>;
      /** It gets a reference even though it is no failure of a server. */
      wantsSupport?: boolean;
    } = {},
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

/** The same for a tenant that does not exist, so that nobody learns which do. */
export function noAccess(): ApiError {
  return new ApiError(403, 'WRONG_TENANT', 'You have no access to this tenant, or it does not exist.');
}

export const DISK_FULL = 'The disk is full. Free some space, then try again.';

/** Node gives a code, and the database only the system's words. A quota and a limit on file size count too. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error) || error instanceof ApiError) return false;
  return (
    ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error) ?? '') ||
    /(Could not|Cannot|Failed to) .*": (No space left on device|Dis[ck] quota exceeded|File too large)/.test(
      error.message,
    )
  );
}

export function causeOf(error: unknown): string {
  if (isDiskFull(error)) return DISK_FULL;
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
