/** What people do to incidents. Each change is one transaction, and leaves its line in the history. */
import { randomUUID } from 'node:crypto';
import {
  MAX_INCIDENT_ALERTS,
  type Incident,
  type IncidentAction,
  type IncidentState,
} from '../../../shared/api/incidents';
import { ApiError, invalid, notFound } from '../../errors';
import { appendRows } from '../../store/append';
import * as store from '../../store/cases/incidents';
import type { Transaction } from '../../store/database';
import { isOneOf, raw, sql, type Sql } from '../../store/sql';

const STATES: Record<string, IncidentState> = { open: 'OPEN', in_progress: 'IN_PROGRESS', close: 'CLOSED' };

type Stored = store.StoredIncident;
type Line = Pick<store.NewEntry, 'kind' | 'value' | 'text'>;

function checkSize(count: number, field: string): void {
  if (count <= MAX_INCIDENT_ALERTS) return;
  throw invalid(
    `An incident holds at most ${MAX_INCIDENT_ALERTS} alerts, and this would be ${count}.`,
    field,
  );
}

export class IncidentDesk {
  constructor(
    private readonly transaction: Transaction,
    private readonly org: string,
    private readonly actor: string,
    private readonly time = Date.now(),
  ) {}

  find(id: string): Promise<Stored> {
    return store.findIncident(this.transaction, this.org, id);
  }

  async create(message: string, description: string, alertIds: string[]): Promise<Stored> {
    const { transaction, org, time } = this;
    const uuid = randomUUID();
    await store.addIncidents(transaction, org, [{ uuid, time, words: { message, description } }]);
    await this.record(uuid, { kind: 'CREATED' });
    await this.attach({ uuid, alert_count: 0 }, alertIds);
    return this.find(uuid);
  }

  /** Gives false if it was so already. */
  async act({ uuid, ...was }: Stored, action: IncidentAction): Promise<boolean> {
    if (action.action === 'assign') {
      if (action.assignee === was.assignee) return false;
      await this.record(
        uuid,
        { kind: 'ASSIGNED', value: action.assignee ?? '' },
        sql`assignee = ${action.assignee}`,
      );
      return true;
    }
    const state = STATES[action.action];
    const resolution = (action.action === 'close' && action.resolution) || null;
    if (state === was.state && resolution === was.resolution) return false;
    const line: Line = { kind: 'STATE', value: state, text: resolution ?? '' };
    await this.record(uuid, line, sql`state = ${state}, resolution = ${resolution}`);
    return true;
  }

  async edit(
    was: Stored,
    change: Partial<Pick<Incident, 'severity_id' | 'message' | 'description'>>,
  ): Promise<void> {
    const { severity_id: severity, message = was.message, description = was.description } = change;
    if (severity !== undefined && severity !== was.severity_id) {
      const set = sql`severity_id = ${severity}, has_own_severity = true`;
      await this.record(was.uuid, { kind: 'SEVERITY', value: severity }, set);
    }
    if (message === was.message && description === was.description) return;
    await this.record(
      was.uuid,
      { kind: 'EDITED', text: message },
      sql`message = ${message}, description = ${description}, has_own_title = has_own_title OR ${message !== was.message}`,
    );
  }

  note({ uuid }: Stored, text: string): Promise<void> {
    return this.record(uuid, { kind: 'NOTE', text });
  }

  async attach(
    { uuid, alert_count }: Pick<Stored, 'uuid' | 'alert_count'>,
    alertIds: string[],
  ): Promise<void> {
    const { transaction, org, actor } = this;
    const found = await transaction.all<{ id: string; incident: string | null; number: number }>(
      sql`SELECT id, incident, edr_incident_id AS number
        FROM alerts LEFT JOIN incident_alerts member ON member.org_key = alerts.org_key AND alert_id = id
        LEFT JOIN incidents ON uuid = incident WHERE alerts.org_key = ${org} AND ${isOneOf(raw('id'), alertIds)}`,
    );
    const missing = alertIds.find((wanted) => !found.some(({ id }) => id === wanted));
    if (missing) {
      const hint = 'A linked tenant’s alert can be attached once the mirror has copied it.';
      throw invalid(`The alert ${missing} was not found. ${hint}`, 'alert_ids');
    }
    const taken = found.find(({ incident }) => incident !== null && incident !== uuid);
    if (taken) {
      const message = `The alert ${taken.id} is in incident ${taken.number}. Merge the two, or remove it there first.`;
      throw new ApiError(409, 'ALERT_IN_INCIDENT', message, { members: { field: 'alert_ids' } });
    }
    const ids = found.filter(({ incident }) => incident === null).map(({ id }) => id);
    checkSize(alert_count + ids.length, 'alert_ids');
    await transaction.run(
      sql`DELETE FROM incident_alerts WHERE org_key = ${org} AND ${isOneOf(raw('alert_id'), ids)}`,
    );
    const members = ids.map((alert_id) => ({ org_key: org, alert_id, incident: uuid }));
    await appendRows(transaction, 'incident_alerts', members);
    const reasons = ids.map((alert_id) => ({
      alert_id,
      kind: 'MANUAL' as const,
      value: actor,
      label: actor,
    }));
    await store.addReasons(transaction, org, reasons);
    if (ids.length > 0) await this.record(uuid, { kind: 'ATTACHED', value: ids.length });
    await store.sumUp(transaction, org, [uuid]);
  }

  async detach({ uuid }: Stored, alertId: string): Promise<void> {
    const { transaction, org } = this;
    if (!(await store.alertIdsOf(transaction, uuid)).includes(alertId))
      throw notFound('The incident’s alert');
    await store.release(transaction, org, [alertId]);
    await this.record(uuid, { kind: 'DETACHED', value: 1, text: alertId });
    await store.sumUp(transaction, org, [uuid]);
  }

  async merge(heir: Stored, ids: string[]): Promise<void> {
    const { transaction, org, actor } = this;
    const found = new Map<string, Stored>();
    for (const id of ids) {
      const other = await this.find(id);
      if (other.uuid !== heir.uuid) found.set(other.uuid, other);
    }
    const others = [...found.values()];
    if (others.length === 0) throw invalid('Name at least one other incident.', 'incident_ids');
    checkSize(
      others.reduce((sum, other) => sum + other.alert_count, heir.alert_count),
      'incident_ids',
    );
    for (const { uuid, edr_incident_id: number, message, description } of others) {
      const reason = { kind: 'MERGED' as const, value: String(number), label: actor };
      const alertIds = await store.alertIdsOf(transaction, uuid);
      await store.addReasons(
        transaction,
        org,
        alertIds.map((alert_id) => ({ ...reason, alert_id })),
      );
      await this.record(heir.uuid, {
        kind: 'MERGED',
        value: number,
        text: `${message}\n${description}`.trim(),
      });
    }
    await store.absorb(
      transaction,
      others.map(({ uuid }) => ({ from: uuid, to: heir.uuid })),
    );
    await store.sumUp(transaction, org, [heir.uuid]);
  }

  async remove({ uuid }: Stored): Promise<void> {
    const { transaction, org } = this;
    await store.release(transaction, org, await store.alertIdsOf(transaction, uuid));
    await transaction.run(sql`DELETE FROM incident_entries WHERE incident = ${uuid}`);
    await transaction.run(sql`UPDATE incidents SET is_gone = true, message = '', description = '', assignee = NULL
      WHERE uuid = ${uuid} OR merged_into = ${uuid}`);
  }

  private async record(uuid: string, line: Line, set: Sql = raw('state = state')): Promise<void> {
    const { transaction, org, actor, time } = this;
    await transaction.run(
      sql`UPDATE incidents SET ${set}, updated = ${time}, is_worked = true WHERE uuid = ${uuid}`,
    );
    await store.addEntries(transaction, org, [{ ...line, incident: uuid, actor, time }]);
  }
}
