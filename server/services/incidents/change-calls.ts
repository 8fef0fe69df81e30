import * as api from '../../../shared/api/incidents';
import { toIncident } from '../../../shared/search/case-links';
import type { Core } from '../../core';
import { invalid } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import type { StoredIncident } from '../../store/cases/incidents';
import type { Transaction } from '../../store/database';
import { peopleWith, tell } from '../notifications/notify';
import type { User } from '../users';
import { IncidentDesk } from './desk';

type Request = Pick<Exchange, 'core' | 'tenant' | 'caller'> & { params: { incidentId: string } };

function assigneesIn(core: Core, org: string): User[] {
  return peopleWith(core, org, 'merlon.incidents:UPDATE').flatMap((id) => core.users.get(id) ?? []);
}

function change(
  { core, tenant, caller, params }: Request,
  work: (desk: IncidentDesk, incident: StoredIncident, transaction: Transaction) => Promise<void>,
): Promise<void> {
  return core.database.write(async (transaction) => {
    const desk = new IncidentDesk(transaction, tenant.key, caller.name);
    await work(desk, await desk.find(params.incidentId), transaction);
  });
}

function assigneeNamed({ core, tenant }: Request, email: string): User {
  const user = core.users.byEmail(email);
  if (user && assigneesIn(core, tenant.key).includes(user)) return user;
  throw invalid(`${email} is not among the people who may work on this tenant’s incidents.`, 'assignee');
}

export const incidentChangeHandlers: Handler[] = [
  answer(api.listAssignees, ({ core, tenant }) => ({
    results: assigneesIn(core, tenant.key)
      .map(({ email, firstName, lastName }) => ({ email, name: `${firstName} ${lastName}`.trim() }))
      .sort((a, b) => a.email.localeCompare(b.email)),
  })),

  answer(api.createIncident, ({ core, tenant, caller, body }) =>
    core.database.write(async (transaction) => {
      const desk = new IncidentDesk(transaction, tenant.key, caller.name);
      const { uuid, edr_incident_id } = await desk.create(
        body.message,
        body.description ?? '',
        body.alert_ids,
      );
      return { uuid, edr_incident_id };
    }),
  ),

  answer(api.actOnIncident, (exchange) => {
    const { core, tenant, caller, body } = exchange;
    const assignee =
      body.action === 'assign' && body.assignee ? assigneeNamed(exchange, body.assignee) : undefined;
    return change(exchange, async (desk, incident, transaction) => {
      const isChanged = await desk.act(
        incident,
        assignee ? { action: 'assign', assignee: assignee.email } : body,
      );
      if (body.note) await desk.note(incident, body.note);
      if (!assignee || !isChanged || caller.id === `user:${assignee.id}`) return;
      await tell(core, transaction, {
        userIds: [assignee.id],
        org: tenant.key,
        permission: 'org.alerts:READ',
        title: `Incident ${incident.edr_incident_id} was assigned to you: ${incident.message}`,
        body: body.note ? `${caller.name}: ${body.note}` : `By ${caller.name}`,
        link: toIncident(incident.uuid),
      });
    });
  }),

  answer(api.editIncident, (exchange) =>
    change(exchange, (desk, incident) => desk.edit(incident, exchange.body)),
  ),

  answer(api.addIncidentNote, (exchange) =>
    change(exchange, (desk, incident) => desk.note(incident, exchange.body.note)),
  ),

  answer(api.attachAlerts, (exchange) =>
    change(exchange, (desk, incident) => desk.attach(incident, exchange.body.alert_ids)),
  ),

  answer(api.detachAlert, (exchange) =>
    change(exchange, (desk, incident) => desk.detach(incident, exchange.params.alertId)),
  ),

  answer(api.mergeIncidents, (exchange) =>
    change(exchange, (desk, incident) => desk.merge(incident, exchange.body.incident_ids)),
  ),

  answer(api.deleteIncident, (exchange) =>
    change(exchange, (desk, incident) => {
      // A stale page must not delete the larger incident that took this one in.
      const { incidentId } = exchange.params;
      if (incidentId === incident.uuid || incidentId === String(incident.edr_incident_id))
        return desk.remove(incident);
      throw invalid(`That incident has been merged into incident ${incident.edr_incident_id}.`);
    }),
  ),
];
