import { useState } from 'react';
import * as api from '../../../shared/api/live-query';
import { sleep } from '../../../shared/client/poll';
import { SECOND } from '../../../shared/time/relative';
import { useRequest, type Request } from '../../../shared/ui/request';
import { useTenant } from '../../../shared/ui/tenant';
import { progressOf } from '../describe';

const FIRST_DELAY = SECOND;
const FIRST_LINKED_DELAY = 5 * SECOND;
const LONGEST_DELAY = 60 * SECOND;
const GROWTH = 1.5;
/** After this many looks at an active run, the page says what it is waiting for. */
const PATIENT_TRIES = 6;
const SAMPLED_ROWS = 50;

export const MATCHED = { status: ['matched'] };

export interface Watched {
  run: api.Run;
  /** The vendor gives no schema, so these are the names in the first rows. */
  columns: string[];
  isSlow: boolean;
}

/** Follows a run until it ends, ever more slowly while nothing changes. A failure keeps what was last seen. */
export function useRun(runId: string, onFinished: (run: api.Run) => void): Request<Watched> {
  const { client, tenant } = useTenant();
  const [latest, setLatest] = useState<Watched>();
  const request = useRequest<Watched>([runId], async (signal) => {
    const params = { runId };
    const firstDelay = tenant.kind === 'linked' ? FIRST_LINKED_DELAY : FIRST_DELAY;
    let [seen, delay] = [latest, firstDelay];
    for (let tries = 1; ; tries++) {
      const run = await client.call(api.getRun, { params }, signal);
      const hasNews = !seen || progressOf(seen.run).done !== progressOf(run).done;
      let columns = seen?.columns ?? [];
      if (columns.length === 0 && hasNews) {
        const body = { criteria: MATCHED, start: 0, rows: SAMPLED_ROWS };
        const { rows } = await client.call(api.searchResults, { params, body }, signal);
        columns = [...new Set(rows.flatMap(({ fields }) => Object.keys(fields)))];
      }
      if (seen?.run.status === 'ACTIVE' && run.status === 'COMPLETE') onFinished(run);
      seen = { run, columns, isSlow: tries > PATIENT_TRIES || !hasNews };
      setLatest(seen);
      if (run.status !== 'ACTIVE') return seen;
      delay = hasNews ? firstDelay : Math.min(delay * GROWTH, LONGEST_DELAY);
      await sleep(delay, signal);
    }
  });
  return { ...request, data: latest };
}
