import { asMerlonError, MerlonError } from './errors';

/** A step's error in other words. It keeps its reference, and no longer belongs beside a field. */
export function reworded(error: unknown, words: (reason: string) => string): MerlonError {
  const { kind, message, status, reference } = asMerlonError(error);
  return new MerlonError(kind, words(message), { status, reference });
}
