export type ErrorKind =
  | 'auth'
  | 'forbidden'
  | 'rate-limit'
  | 'network'
  | 'upstream'
  | 'unsupported'
  | 'config'
  | 'render'
  /** The request itself was refused: it is the person's to correct. */
  | 'invalid'
  | 'not-found';

interface Details {
  code?: string;
  /** The request member that was refused. */
  field?: string;
  /** The time before which no request should be made. */
  retryAt?: number;
  /** The HTTP status, which is the vendor's where it refused. */
  status?: number;
  /** Finds the failure in the server's log. */
  reference?: string;
}

export class MerlonError extends Error {
  readonly code: string | undefined;
  readonly field: string | undefined;
  readonly retryAt: number | undefined;
  readonly status: number | undefined;
  readonly reference: string | undefined;

  constructor(
    readonly kind: ErrorKind,
    message: string,
    details: Details = {},
  ) {
    super(message);
    this.code = details.code;
    this.field = details.field;
    this.retryAt = details.retryAt;
    this.status = details.status;
    this.reference = details.reference;
  }
}

export function asMerlonError(error: unknown): MerlonError {
  if (error instanceof MerlonError) return error;
  return new MerlonError('render', error instanceof Error ? error.message : String(error));
}

/** An error as plain data, for answers that are cached or sent between an extension's parts. */
export type Fault = Pick<MerlonError, 'kind' | 'message'> & Details;

export function faultOf(error: unknown): Fault {
  const { kind, message, code, field, retryAt, status, reference } = asMerlonError(error);
  return { kind, message, code, field, retryAt, status, reference };
}

export function errorFrom(fault: Fault): MerlonError {
  return new MerlonError(fault.kind, fault.message, fault);
}

const CONFIG_CODES = ['WRONG_ORIGIN', 'WRONG_TENANT', 'WIDGET_NOT_LISTED'];

export function kindOfStatus(status: number, code = ''): ErrorKind {
  if (CONFIG_CODES.includes(code)) return 'config';
  if (status === 401) return 'auth';
  if (status === 403 || code === 'READ_ONLY_MODE') return 'forbidden';
  if (status === 404) return 'not-found';
  if (status === 429) return 'rate-limit';
  if (status === 501) return 'unsupported';
  return status >= 500 ? 'upstream' : 'invalid';
}
