/** What a load balancer or a monitor asks. It needs no sign-in, so it tells nothing but the state. */
import { statfs } from 'node:fs/promises';
import type { Core } from '../core';
import { raw } from '../store/sql';

const LEAST_FREE_BYTES = 16 * 1024 * 1024;

async function stateOf({ database, settings }: Core): Promise<string> {
  const [{ bavail, bsize }] = await Promise.all([
    statfs(settings.dataFolder),
    database.all(raw('SELECT max(number) FROM migrations')),
  ]);
  return bavail * bsize < LEAST_FREE_BYTES ? 'disk_full' : 'ok';
}

export async function healthResponse(core: Core): Promise<Response> {
  const status = await stateOf(core).catch(() => 'store_failed');
  return Response.json(
    { status },
    { status: status === 'ok' ? 200 : 503, headers: { 'Cache-Control': 'no-store' } },
  );
}
