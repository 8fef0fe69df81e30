import { causeOf } from '../errors';

/** Ends the process with one line. The database's messages go on with hints and SQL that mean nothing to an operator. */
export function exitWith(error: unknown): never {
  console.error(`merlon: ${causeOf(error).split('\n')[0]}`);
  process.exit(1);
}
