import { ApiError } from '../errors';

/** JSON from the vendor, passed on without being parsed. */
export class JsonBytes {
  constructor(readonly bytes: Buffer) {}
}

export function parsed(answer: unknown): unknown {
  if (!(answer instanceof JsonBytes)) return answer;
  try {
    return JSON.parse(answer.bytes.toString());
  } catch {
    throw new ApiError(502, 'UPSTREAM_NOT_JSON', 'The vendor’s answer is not valid JSON.');
  }
}
