/** Finds what is known of a file: from the binary store, and from its processes where that says little or nothing. */
import { isSha256, type Activity } from '../../shared/api/activity';
import { getBinary, type BinaryMetadata } from '../../shared/api/binaries';
import { observationSearch, processSearch, type Rows, type SearchCalls } from '../../shared/api/investigate';
import { MAX_SEARCH_DEPTH, type SearchFilter } from '../../shared/api/search';
import type { Client } from '../../shared/client/client';
import { MerlonError } from '../../shared/client/errors';
import { loadProcess, SEARCH_PACE, SIGNATURE_PACE, untilDone } from '../../shared/client/search-jobs';
import { clause } from '../../shared/query/escape';
import { useRequest, type Request } from '../../shared/ui/request';
import { useCall, useTenant } from '../../shared/ui/tenant';

interface Runs {
  count: number;
  /** The latest, with the signature and version details of its file. */
  latest: Activity | undefined;
}

export interface FileLookup {
  /** Absent until an MD5 or a SHA-1 has been resolved, and if it cannot be. */
  sha256: string | undefined;
  metadata: Request<BinaryMetadata>;
  runs: Request<Runs>;
  /** Processes or, on a tenant without Enterprise EDR, observations. */
  search: SearchCalls;
  filter: SearchFilter;
}

const VENDOR_WINDOW = '-30d';

async function findRuns(
  client: Client,
  search: SearchCalls,
  filter: SearchFilter,
  signal: AbortSignal,
): Promise<Runs> {
  const sort = [{ field: 'device_timestamp', order: 'DESC' } as const];
  const jobId = await client.call(
    search.start,
    { body: { ...filter, sort, rows: MAX_SEARCH_DEPTH } },
    signal,
  );
  const ask = (): Promise<Rows> =>
    client.call(search.results, { params: { jobId }, query: { start: 0, rows: 1 } }, signal);
  const { rows, found, isDone } = await untilDone(ask, SEARCH_PACE, signal);
  const [row] = rows;
  if (!row && !isDone) throw new MerlonError('upstream', 'The search did not finish in time.');
  const details =
    row?.process_guid &&
    (await loadProcess(client, row.process_guid, signal, SIGNATURE_PACE).catch(() => undefined));
  return { count: found, latest: details ? { ...row, ...details } : row };
}

export function useFile(hash: string): FileLookup {
  const { client, tenant, whyNot } = useTenant();
  const search = whyNot(processSearch.start) ? observationSearch : processSearch;
  const filter = {
    query: clause('process_hash', hash),
    time_range: tenant.kind === 'linked' ? { window: VENDOR_WINDOW } : undefined,
  };
  const runs = useRequest(hash, (signal) => findRuns(client, search, filter, signal));
  const found = isSha256(hash) ? hash : runs.data?.latest?.process_sha256;
  const sha256 = found && isSha256(found) ? found : undefined;
  const metadata = useCall(getBinary, sha256 ? { params: { sha256 } } : undefined);
  return { sha256, metadata, runs, search, filter };
}
