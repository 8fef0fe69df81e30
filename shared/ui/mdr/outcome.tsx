/** Asking for a change to the queue, following it, and saying how much of it took effect. */
import type { ReactNode } from 'react';
import {
  changeQueue,
  getQueueOutcome,
  type QueueChange,
  type QueueOutcome,
  type TenantFailure,
} from '../../api/mdr-queue';
import type { SearchFilter } from '../../api/search';
import type { Client } from '../../client/client';
import { poll, type Pace } from '../../client/poll';
import { useMessages } from '../catalogue';
import { Strong } from '../layout';
import { ResultDialog } from '../ResultDialog';
import { Notice } from '../States';
import { visible } from '../text';
import type { Team } from './desk';
import { mdrMessages } from './messages';

const PACE: Pace = { delay: 500, growth: 1.5, maxDelay: 5000 };

export async function requestChange(
  client: Client,
  body: SearchFilter & QueueChange,
  signal: AbortSignal,
): Promise<QueueOutcome> {
  const { request_id: requestId } = await client.call(changeQueue, { body });
  const ask = (): Promise<QueueOutcome> => client.call(getQueueOutcome, { params: { requestId } }, signal);
  async function attempt(): Promise<QueueOutcome | undefined> {
    const outcome = await ask();
    return outcome.status === 'IN_PROGRESS' || outcome.status === 'QUEUED' ? undefined : outcome;
  }
  return (await poll(attempt, PACE, signal)) ?? ask();
}

export function isFull({ status, num_hits, num_success }: QueueOutcome): boolean {
  return status === 'COMPLETED' && num_hits > 0 && num_success === num_hits;
}

export function TenantFailures({ failures, team }: { failures: TenantFailure[]; team: Team }): ReactNode {
  const t = useMessages(mdrMessages);
  return failures.map(({ org_key, count, message }) => (
    <Notice key={org_key} tone="critical">
      <Strong>{t.failedIn({ name: team.nameOf(org_key), alerts: t.alerts(count) })}</Strong>{' '}
      {visible(message)}
    </Notice>
  ));
}

interface Props {
  outcome: QueueOutcome;
  team: Team;
  children?: ReactNode;
}

/** For a change that had no effect, or only some. */
export function OutcomeDialog({ outcome, team, children }: Props): ReactNode {
  const t = useMessages(mdrMessages);
  const { status, num_hits: total, num_success: done, num_claimed_by_others: taken, failures } = outcome;
  const idle = total - done - taken - failures.reduce((sum, { count }) => sum + count, 0);
  if (status === 'FAILED') {
    return (
      <ResultDialog title={t.interrupted}>
        <Notice tone="critical">{t.unfinished}</Notice>
      </ResultDialog>
    );
  }
  return (
    <ResultDialog title={done === 0 ? t.noEffect : t.partEffect({ done, total })}>
      {total === 0 && <p>{t.noneMatch}</p>}
      {taken > 0 && <p>{t.claimedByOthers(taken)}</p>}
      {idle > 0 && <p>{t.alreadySo(idle)}</p>}
      <TenantFailures {...{ failures, team }} />
      {children}
    </ResultDialog>
  );
}
