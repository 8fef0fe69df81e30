import {
  CLOSURE_REASONS,
  DETERMINATIONS,
  WORKFLOW_STATUSES,
  type Alert,
  type WorkflowStatus,
} from '../../../shared/api/alert';
import { updateWorkflow, type WorkflowChange } from '../../../shared/api/alerts';
import type { SearchFilter } from '../../../shared/api/search';
import { asMerlonError, MerlonError } from '../../../shared/client/errors';
import { followJob, WORKFLOW_PACE } from '../../../shared/client/jobs';
import { DAY, isoTime } from '../../../shared/time/relative';
import { useMessages } from '../../../shared/ui/catalogue';
import { useTenant } from '../../../shared/ui/tenant';
import { useToast } from '../../../shared/ui/Toasts';
import { useAlerts } from '../store';
import { workflowMessages } from './messages';

/** What a change will touch. With `alerts` it is exactly those, and can be undone. */
export type Reach = { count: number } & ({ alerts: Alert[] } | { filter: SearchFilter });

export interface Workflow {
  /** Sends a change and waits for its job. It gives a warning if the change is not known to be whole. */
  send: (reach: Reach, change: WorkflowChange) => Promise<string | undefined>;
  /** The same for a change of status, which is then reported. It offers undo unless a further step went with it. */
  setStatus: (
    reach: Reach,
    change: WorkflowChange & { status: WorkflowStatus },
    furtherStep?: () => Promise<void>,
  ) => Promise<void>;
}

function known<T extends string>(values: readonly T[], value: string | undefined): T | undefined {
  return values.find((candidate) => candidate === value);
}

/** The changes that put each alert back as it was, with alike ones together. */
function reversalsOf(alerts: Alert[], change: WorkflowChange): [WorkflowChange, Alert[]][] {
  const byChange = new Map<string, [WorkflowChange, Alert[]]>();
  for (const alert of alerts) {
    const back: WorkflowChange = {
      status: known(WORKFLOW_STATUSES, alert.workflow.status) ?? 'OPEN',
      closure_reason: known(CLOSURE_REASONS, alert.workflow.closure_reason),
      determination: change.determination && known(DETERMINATIONS, alert.determination.value),
    };
    const key = JSON.stringify(back);
    byChange.set(key, [back, [...(byChange.get(key)?.[1] ?? []), alert]]);
  }
  return [...byChange.values()];
}

export function useWorkflow(): Workflow {
  const t = useMessages(workflowMessages);
  const { client, tenant, now, emit } = useTenant();
  const { search, lifetime } = useAlerts();
  const toast = useToast();

  async function send(reach: Reach, change: WorkflowChange): Promise<string | undefined> {
    const ids = 'alerts' in reach ? reach.alerts.map((alert) => alert.id) : undefined;
    // Ids come with a time range too, because without one the vendor looks only at recent alerts.
    const byIds = {
      criteria: { id: ids ?? [] },
      time_range: { start: isoTime(0), end: isoTime(now() + DAY) },
    };
    const filter = 'filter' in reach ? reach.filter : byIds;
    const jobId = await client.call(updateWorkflow, { body: { ...filter, ...change } });
    // From here the change is on its way. Failing to follow it must not invite sending it again.
    const job = await followJob(client, jobId, WORKFLOW_PACE, lifetime()).catch(() => undefined);
    const { num_completed: done = 0, num_total: total = 0, message = '' } = job?.progress ?? {};
    if (job?.status === 'FAILED') {
      search.refresh();
      throw new MerlonError('upstream', t.failed({ done, total: total || reach.count, reason: message }));
    }
    emit('action', { action: 'workflow', ...change, ids, count: reach.count });
    if (job?.status !== 'COMPLETED') return t.unfinished;
    if (done < total) return t.partial({ done, total });
    // The vendor reports 0 of 0 for changes that worked.
    return total === 0 && tenant.kind !== 'linked' ? t.noAlerts : undefined;
  }

  async function undo(alerts: Alert[], change: WorkflowChange): Promise<void> {
    try {
      let warning: string | undefined;
      for (const [back, some] of reversalsOf(alerts, change)) {
        warning = (await send({ alerts: some, count: some.length }, back)) ?? warning;
      }
      toast({ text: warning ?? t.undone, isError: Boolean(warning) });
    } catch (error) {
      toast({ text: t.undoFailed({ reason: asMerlonError(error).message }), isError: true, cause: error });
    }
    search.refresh({ focusRows: true });
  }

  return {
    send,
    async setStatus(reach, change, furtherStep) {
      const warning = await send(reach, change);
      await furtherStep?.();
      const action =
        !furtherStep && 'alerts' in reach
          ? { label: t.undo, run: () => void undo(reach.alerts, change) }
          : undefined;
      toast(
        warning
          ? { text: warning, isError: true }
          : { text: t[`done_${change.status}`](reach.count), action },
      );
      search.clearSelection();
      search.refresh({ focusRows: true });
    },
  };
}
