/** The phishing story as a case that an analyst has begun. The incidents themselves come from real correlation. */
import { MINUTE } from '../../shared/time/relative';
import type { Core } from '../core';
import { correlate } from '../services/incidents/correlate';
import { IncidentDesk } from '../services/incidents/desk';
import { GraphDesk } from '../services/tracer/desk';
import { sql } from '../store/sql';
import { DEMO_ANALYST } from './alerts';
import { NORTHWIND } from './customers';

const FIRST_SIGN = 'Word started an encoded PowerShell command';

export async function addDemoCases(core: Core, now: number): Promise<void> {
  const { database, users } = core;
  const org = NORTHWIND.key;
  const alerts = await database.all<{ id: string; reason: string }>(
    sql`SELECT id, reason FROM alerts WHERE org_key = ${org}`,
  );
  const ids = alerts.map(({ id }) => id);
  await correlate(core, org, ids);
  const analyst = { id: `user:${users.byEmail(DEMO_ANALYST)?.id}`, name: DEMO_ANALYST };
  await database.write(async (transaction) => {
    const [member] = await transaction.all<{ incident: string }>(
      sql`SELECT incident FROM incident_alerts
        WHERE org_key = ${org} AND alert_id = ${alerts.find(({ reason }) => reason === FIRST_SIGN)?.id}`,
    );
    if (!member) throw new Error('The demo’s phishing alerts made no incident.');
    const desk = new IncidentDesk(transaction, org, DEMO_ANALYST, now - 8 * MINUTE);
    const incident = await desk.find(member.incident);
    await desk.act(incident, { action: 'assign', assignee: DEMO_ANALYST });
    await desk.act(incident, { action: 'in_progress' });
    await desk.note(
      incident,
      'Both laptops opened the same invoice. FIN-LT-042 went on to list the domain administrators, so the alerts on DC-01 and FS-02 may belong here too.',
    );
    const graphs = new GraphDesk(transaction, org, analyst, now - 6 * MINUTE);
    const { id, nodes } = await graphs.drawIncident(incident.uuid);
    const domain = Object.values(nodes).find(({ type }) => type === 'DOMAIN');
    await graphs.revise(id, (revision) =>
      revision.comment(
        'Serves the first download and takes the beacons. Block it at the proxy.',
        domain?.node_hash,
      ),
    );
  });
}
