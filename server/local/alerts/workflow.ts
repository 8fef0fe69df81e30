import { CLOSURE_REASONS, type Change } from '../../../shared/api/alert';
import type { HistoryEntry, Subject } from '../../../shared/api/alert-notes';
import { setAutoClose, updateWorkflow } from '../../../shared/api/alerts';
import { isoTime } from '../../../shared/time/relative';
import type { Caller } from '../../gateway/callers';
import { answer, type Handler } from '../../gateway/exchange';
import { alertsOf } from '../../store/alert-table';
import type { Transaction } from '../../store/database';
import { isOneOf, raw, sql, textList } from '../../store/sql';
import { storedId } from './find';
import { insertNotes } from './notes';

/** Whom a change is by when the server makes it of its own accord. */
const AUTOMATION = { kind: 'automation', id: 'automation', name: 'Managed detection' } as const;
const TYPES = { key: 'API', session: 'USER', embed: 'USER', automation: 'AUTOMATION' };

function changeBy(caller: Caller | typeof AUTOMATION, time: number): Required<Change> {
  return {
    changed_by: caller.name,
    changed_by_type: TYPES[caller.kind],
    change_timestamp: isoTime(time),
  };
}

interface Target {
  org: string;
  subject: Subject;
  ids: string[];
  time: number;
}

async function remember(
  transaction: Transaction,
  { org, subject, ids, time }: Target,
  entry: HistoryEntry,
): Promise<void> {
  await transaction.run(
    sql`INSERT INTO alert_history SELECT ${org}, ${subject}, unnest(${textList(ids)}), ${time}, ${JSON.stringify(entry)}`,
  );
}

export const alertWorkflowHandlers: Handler[] = [
  answer(updateWorkflow, async ({ core, tenant, possibleCaller, body }) => {
    const caller = possibleCaller ?? AUTOMATION;
    const total = await core.database.write(async (transaction) => {
      const alerts = alertsOf(transaction, tenant.key);
      // Found once, because the first update can make these alerts stop matching the filter.
      const ids = (await alerts.all<{ id: string }>(sql`SELECT id ${alerts.matching(body)}`)).map(
        (row) => row.id,
      );
      const time = Date.now();
      const target = { org: tenant.key, subject: 'alert', ids, time } as const;
      const change = changeBy(caller, time);
      const where = sql`WHERE org_key = ${tenant.key} AND ${isOneOf(raw('id'), ids)}`;

      if (body.status) {
        const closure_reason = (body.status === 'CLOSED' && body.closure_reason) || 'NO_REASON';
        await transaction.run(sql`UPDATE alerts SET workflow_status = ${body.status},
          workflow_closure_reason = ${closure_reason}, workflow_changed_by = ${change.changed_by},
          workflow_changed_by_type = ${change.changed_by_type}, workflow_change_timestamp = ${time},
          workflow_changed_here = true, user_update_timestamp = ${time} ${where}`);
        const workflow = { ...change, status: body.status, closure_reason };
        await remember(transaction, target, { type: 'USER_WORKFLOW_UPDATE', workflow });
      }
      if (body.determination) {
        await transaction.run(sql`UPDATE alerts SET determination_value = ${body.determination},
          determination_changed_by = ${change.changed_by}, determination_changed_by_type = ${change.changed_by_type},
          determination_change_timestamp = ${time}, determination_changed_here = true,
          user_update_timestamp = ${time} ${where}`);
        const determination = { ...change, value: body.determination };
        await remember(transaction, target, { type: 'USER_DETERMINATION_UPDATE', determination });
      }
      if (body.note) await insertNotes(transaction, { ...target, author: caller, text: body.note });
      return ids.length;
    });
    return {
      request_id: String((await core.localJobs.recordDone(tenant.key, 'user_workflow_update', total)).id),
    };
  }),

  answer(setAutoClose, async (exchange) => {
    const { core, tenant, caller, body } = exchange;
    const found = new Set<string>();
    for (const id of body.threat_id) found.add(await storedId(exchange, 'threat', id));
    const [ids, time] = [[...found], Date.now()];
    const reason = CLOSURE_REASONS.find((name) => name === body.remediation_state) ?? 'NO_REASON';
    await core.database.write(async (transaction) => {
      await transaction.run(
        body.state === 'OPEN'
          ? sql`DELETE FROM auto_close_rules WHERE org_key = ${tenant.key} AND ${isOneOf(raw('threat_id'), ids)}`
          : sql`INSERT OR REPLACE INTO auto_close_rules
              SELECT ${tenant.key}, unnest(${textList(ids)}), ${reason}, ${caller.name}, ${time}`,
      );
      const auto_close = { ...changeBy(caller, time), state: body.state, comment: body.comment || undefined };
      const target = { org: tenant.key, subject: 'threat', ids, time } as const;
      await remember(transaction, target, { type: 'THREAT_AUTO_CLOSE_UPDATE', auto_close });
    });
    return { request_id: String((await core.localJobs.recordDone(tenant.key, 'auto_close', ids.length)).id) };
  }),
];
