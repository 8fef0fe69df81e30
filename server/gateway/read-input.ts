import type { Context } from 'hono';
import * as v from 'valibot';
import { ApiError, invalid } from '../errors';

const MAX_BODY_BYTES = 1024 * 1024;

export function validated<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const field = v.getDotPath(issue) ?? undefined;
  throw invalid(field ? `${field}: ${explain(issue)}` : issue.message, field);
}

function explain({ type, expected, received, message }: v.BaseIssue<unknown>): string {
  if (!type.endsWith('object')) return message;
  if (expected === 'never') return 'There is no such member.';
  return received === 'undefined' ? 'It is required.' : message;
}

function tooLarge(limit: number): ApiError {
  return new ApiError(413, 'BODY_TOO_LARGE', `A request body can be at most ${limit} bytes.`);
}

export async function readJson(context: Context, limit = MAX_BODY_BYTES): Promise<unknown> {
  const declared = context.req.header('Content-Length');
  if (Number(declared) > limit) throw tooLarge(limit);
  const text =
    declared === undefined ? (await readBytes(context, limit)).toString() : await context.req.text();
  try {
    return JSON.parse(text || '{}');
  } catch {
    throw new ApiError(400, 'MALFORMED_JSON', 'The request body is not valid JSON.');
  }
}

/** Without `maxFileBytes`, a file is read as text. */
export async function readForm(context: Context, maxFileBytes = 0): Promise<Record<string, string | File>> {
  const headers = { 'Content-Type': context.req.header('Content-Type') ?? '' };
  const form = await new Response(new Uint8Array(await readBytes(context, MAX_BODY_BYTES + maxFileBytes)), {
    headers,
  })
    .formData()
    .catch(() => {
      throw new ApiError(400, 'MALFORMED_FORM', 'The request body is not a multipart form.');
    });
  const parts = [...form].map(async ([name, part]): Promise<[string, string | File]> => {
    return [name, typeof part === 'string' || maxFileBytes ? part : await part.text()];
  });
  return Object.fromEntries(await Promise.all(parts));
}

export async function readBytes(context: Context, limit = MAX_BODY_BYTES): Promise<Buffer> {
  const { body } = context.req.raw;
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = body?.getReader();
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    size += next.value.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(next.value);
  }
  return Buffer.concat(chunks);
}
