import type { GenericSchema } from 'valibot';
import type { Call, Shape } from '../../../shared/api/call';
import type { Exchange } from '../exchange';

/** The half of a call's declaration that stays on the server. It applies on every kind of tenant. */
export interface Contract<S extends Shape = Shape> {
  call: Call<S>;
  body?: GenericSchema<unknown, S['body']>;
  query?: GenericSchema<unknown, S['query']>;
  /** The body may also come as `text/csv`. What this makes of it is validated like any other. */
  fromCsv?(bytes: Uint8Array): unknown;
  /** The audit trail's words. Every write has them, and it must never include a secret. */
  audit?(exchange: Exchange<S>): string;
  /** Its entries are routine, and the audit log hides them until asked. */
  isVerbose?: boolean;
  /** Keeps a request within an embed token's devices, and gives the body to use. Without it the call is refused. */
  confine?(exchange: Exchange<S>, deviceIds: number[]): S['body'] | Promise<S['body']>;
  /** For a request that names ids, whose devices only its answer tells. It gives the answer to send. */
  confineAnswer?(answer: S['answer'], deviceIds: number[]): S['answer'];
  /** Refuses what the schemas cannot, such as a bad part of the path. */
  check?(exchange: Exchange<S>): void;
  /** The id of the job that the call started, which only its caller may follow. */
  jobId?(answer: S['answer']): string | number;
  /** The job is short-lived, so its owner is not stored. */
  isSearchJob?: boolean;
  /** Does what must come before or after the call, and gives the answer to send. `parsed` reads what `send` gives. */
  around?(exchange: Exchange<S>, send: () => Promise<unknown>): Promise<unknown>;
  /** Adjusts the body for the vendor. */
  forVendor?(exchange: Exchange<S>): S['body'];
  /** Takes out of the answer what no caller may see. */
  redact?(answer: S['answer']): S['answer'];
  /** For JSON that may be larger than most. */
  maxBodyBytes?: number;
  /** Its form holds files, of up to this many bytes together, which are kept as they came. */
  maxFileBytes?: number;
  /** Its download is passed on byte for byte. Any other is a spreadsheet, and is made safe. */
  isBinary?: boolean;
  /** The answer carries an `ETag`, and is a 304 to a caller who has it. */
  hasEntityTag?: boolean;
  /** The vendor's clients name no tenant in it, so a key's home is taken. */
  defaultsToHome?: boolean;
  /** Another site's page posts a form to it, so a refusal must lead the person to a page of ours. */
  formPost?: { addressOnRefusal: (code: string) => string };
  worksInReadOnlyMode?: boolean;
  /** A session may make it while it still has a password to replace, or one-time codes to set up. */
  worksBeforeSetUp?: boolean;
}

export function contract<S extends Shape>(
  call: Call<S>,
  terms: NoInfer<Omit<Contract<S>, 'call'>>,
): Contract<S> {
  return { call, ...terms };
}

/** For calls that touch no device's data. */
export function needsNoConfining<S extends Shape>({ body }: Exchange<S>): S['body'] {
  return body;
}
