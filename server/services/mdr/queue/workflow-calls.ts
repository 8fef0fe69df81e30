/** One request to change alerts of many tenants. A tenant that fails holds up no other, and is named in the outcome. */
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import * as api from '../../../../shared/api/mdr-queue';
import type { Permission } from '../../../../shared/api/permissions';
import type { SearchFilter } from '../../../../shared/api/search';
import { mapLimited } from '../../../../shared/client/map-limited';
import { DAY, SECOND } from '../../../../shared/time/relative';
import { invalid, notFound } from '../../../errors';
import { describeFilter } from '../../../gateway/contracts/schemas';
import { answer, type Exchange, type Handler } from '../../../gateway/exchange';
import { queueOf, type Seat } from '../../../store/mdr/queue';
import { sql } from '../../../store/sql';
import { auditAtDesk, checkMay, mayIn, notOnTeam, seatsOf, TENANTS_AT_ONCE } from '../desk';
import { applyRule } from '../suppressions/apply';
import { changeableRule } from '../suppressions/rule';
import { actorOf, explain } from '../tenant-writes';
import { changeAlerts, type Deed, type Tally } from './changes';

const OUTCOMES_KEPT_FOR = DAY;
/** An answer waits this long for the work, so that a quick change needs no second asking. */
const PATIENCE = SECOND;

type Asking = Exchange<{ body: SearchFilter & api.QueueChange; answer: unknown }>;
type Finish = () => Promise<Omit<api.QueueOutcome, 'status'>>;

function eventOf({ type, status }: api.QueueChange): Deed['event'] {
  if (type === 'CLAIM' || type === 'UNCLAIM') return `${type}ED`;
  if (type === 'DETERMINE') return 'DETERMINED';
  return type === 'DETERMINE_AND_WORKFLOW' && status !== 'TRIAGE_COMPLETE' ? 'REOPENED' : 'CLOSED';
}

function permissionsFor({ event, external_note }: Deed): Permission[] {
  if (event === 'CLAIMED' || event === 'UNCLAIMED') return ['merlon.mdr:UPDATE'];
  const noting: Permission[] = external_note ? ['org.alerts.notes:CREATE'] : [];
  return ['merlon.mdr:UPDATE', 'org.alerts.close:EXECUTE', ...noting];
}

/** Refuses a bad filter at once, and gives the rest of the work. */
async function beginChange(exchange: Asking, seats: Seat[]): Promise<Finish> {
  const { core, body } = exchange;
  const queue = queueOf(core.database, seats);
  const counts = await queue.all<{ org_key: string; total: number }>(
    sql`SELECT org_key, count(*) AS total ${queue.matching(body)} GROUP BY org_key`,
  );
  const num_hits = counts.reduce((sum, { total }) => sum + total, 0);
  if (num_hits > api.MAX_ALERTS_AT_ONCE)
    throw invalid(`That is ${num_hits} alerts. One request changes at most ${api.MAX_ALERTS_AT_ONCE}.`);
  const event = eventOf(body);
  const deed: Deed = {
    ...body,
    event,
    actor: actorOf(exchange),
    determination: body.determination ?? (event === 'REOPENED' ? 'NONE' : undefined),
    leavesUnclaimed: body.status === 'UNCLAIMED',
  };

  return async () => {
    const failures: api.TenantFailure[] = [];
    const tallies = await mapLimited(seats, TENANTS_AT_ONCE, async (seat) => {
      const tally: Tally = { changed: 0, claimedByOthers: 0 };
      const total = counts.find(({ org_key }) => org_key === seat.org)?.total;
      if (!total) return tally;
      try {
        checkMay(exchange, seat, ...permissionsFor(deed));
        const isModerator = mayIn(exchange, seat, 'merlon.content:MODERATE');
        await changeAlerts(core, seat, body, { ...deed, isModerator }, tally);
      } catch (error) {
        const count = total - tally.changed - tally.claimedByOthers;
        failures.push({ org_key: seat.org, count, message: explain(core, error) });
      }
      return tally;
    });
    return {
      num_hits,
      num_success: tallies.reduce((sum, { changed }) => sum + changed, 0),
      num_claimed_by_others: tallies.reduce((sum, { claimedByOthers }) => sum + claimedByOthers, 0),
      failures,
    };
  };
}

function beginRule(exchange: Asking, ruleId: string): Finish {
  const rule = changeableRule(exchange, ruleId);
  auditAtDesk(exchange, `Applied the suppression rule "${rule.name}" to existing alerts`, rule.targets[0]);
  return () => applyRule(exchange.core, rule, exchange.body);
}

export const queueWorkflowHandlers: Handler[] = [
  answer(api.changeQueue, async (exchange) => {
    const { core, caller, body } = exchange;
    const { mdr } = core;
    const seats = seatsOf(exchange);
    if (seats.length === 0) throw notOnTeam();
    if (body.assigned_to && body.assigned_to !== caller.name)
      throw invalid(`An alert is claimed by whoever asks, which is ${caller.name}.`, 'assigned_to');
    const change = [body.type, body.status, body.determination, body.sub_determination].filter(Boolean);
    auditAtDesk(exchange, `Asked ${change.join(', ')} of the queue where ${describeFilter(body)}`);
    const finish = body.suppression_rule_id
      ? beginRule(exchange, body.suppression_rule_id)
      : await beginChange(exchange, seats);

    const [id, time] = [randomUUID(), Date.now()];
    const nothing = { num_hits: 0, num_success: 0, num_claimed_by_others: 0, failures: [] };
    const begun = await mdr.outcomes.put(id, { ...nothing, status: 'IN_PROGRESS', owner: caller.id, time });
    const work = finish().then((outcome) =>
      mdr.outcomes.put(id, { ...begun, ...outcome, status: 'COMPLETED' }),
    );
    mdr.changes.set(
      id,
      mdr.inBackground(core, work).finally(() => mdr.changes.delete(id)),
    );
    await mdr.outcomes.removeWhere((outcome) => outcome.time < time - OUTCOMES_KEPT_FOR);
    return { request_id: id };
  }),

  answer(api.getQueueOutcome, async ({ core: { mdr }, caller, params: { requestId } }) => {
    await Promise.race([mdr.changes.get(requestId), pause(PATIENCE, undefined, { ref: false })]);
    const stored = mdr.outcomes.get(requestId);
    if (stored?.owner !== caller.id) throw notFound('The request');
    const { num_hits, num_success, num_claimed_by_others, failures } = stored;
    // Nothing is working on it, so the server stopped or failed part of the way through.
    const isAbandoned = stored.status === 'IN_PROGRESS' && !mdr.changes.has(requestId);
    const status = isAbandoned ? 'FAILED' : stored.status;
    return { status, num_hits, num_success, num_claimed_by_others, failures };
  }),
];
