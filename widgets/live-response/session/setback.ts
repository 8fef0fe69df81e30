import type { CommandError } from '../../../shared/api/live-response';
import { asMerlonError } from '../../../shared/client/errors';

/** Why a line did not do what it asked. It is plain data, because transcripts outlast a reload. */
export type Trouble =
  | { kind: 'sensor'; error: CommandError }
  | { kind: 'request' | 'in-doubt'; message: string }
  | { kind: 'unknown-verb'; word: string }
  | { kind: 'usage'; verb: string }
  | { kind: 'bad-data'; type: string }
  | { kind: 'too-large'; size: number }
  | { kind: 'unsupported' | 'forbidden' | 'open-quote' | 'no-file' }
  /** `lost` went with its session, `abandoned` had been taken when it was cancelled, and `unsent` met a reload. */
  | { kind: 'disconnected' | 'lost' | 'cancelled' | 'abandoned' | 'unsent' };

export class Setback extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.kind);
  }
}

export function troubleOf(error: unknown): Trouble {
  return error instanceof Setback
    ? error.trouble
    : { kind: 'request', message: asMerlonError(error).message };
}
