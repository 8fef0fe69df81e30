/** Incidents and graphs, by their calls. */
import * as incidents from '../../shared/api/incidents';
import * as tracer from '../../shared/api/tracer';
import { alertOn, CAST, STORY } from './telemetry';

export const CASE_BODIES = [
  [incidents.facetIncidents, { terms: { fields: ['state'] } }],
  [incidents.actOnIncident, { action: 'open' }],
  [incidents.createIncident, { message: 'A sample' }],
  [incidents.attachAlerts, { alert_ids: ['none'] }],
  [incidents.mergeIncidents, { incident_ids: ['none'] }],
  [incidents.addIncidentNote, { note: 'A note' }],
  [tracer.createGraph, { name: 'A sample' }],
  [tracer.mergeIntoGraph, { response_type: 'GRAPH', user_actions: [] }],
  [tracer.cancelExploration, { node_hash: 'none' }],
  [tracer.addGraphComment, { description: 'A comment' }],
];

/**
 * The small intrusion, with two more alerts. `phish` and `payload` make the incident "Word started PowerShell",
 * and `backup` is in none.
 */
export const CASE = [
  ...STORY,
  alertOn(CAST.payload, 30, {
    id: 'payload',
    reason: 'Malware ran',
    severity: 7,
    process_effective_reputation: 'KNOWN_MALWARE',
    netconn_remote_domain: 'bad.example',
  }),
  alertOn(CAST.backup, 40, {
    id: 'backup',
    reason: 'A script wrote a program',
    severity: 4,
    process_effective_reputation: 'TRUSTED_WHITE_LIST',
  }),
];

export async function incidentsIn(merlon, org, body = {}) {
  const sort = { order_by: 'edr_incident_id', order: 'ASC' };
  return (await merlon.call(incidents.searchIncidents, { org, body: { sort, ...body } })).results;
}

export function incidentOf(merlon, org, incidentId) {
  return merlon.call(incidents.getIncident, { org, params: { incidentId } });
}

export async function newGraph(merlon, org, settings = {}) {
  const { id } = await merlon.call(tracer.createGraph, { org, body: { name: 'Sample graph', ...settings } });
  return graphById(merlon, org, id);
}

/** Ways to change and read a graph. `as` says who acts. */
export function graphById(merlon, org, id) {
  const input = (more) => ({ org, ...more, params: { graphId: id, ...more?.params } });
  const graph = {
    id,
    call: (call, more) => merlon.call(call, input(more)),
    send: (call, more) => merlon.request(call, input(more)),
    read: () => graph.call(tracer.getGraph),
    act: (action, as) =>
      graph.call(tracer.mergeIntoGraph, {
        as,
        body: { response_type: 'GRAPH', user_actions: [action].flat() },
      }),
    add: (nodes, edges = [], as) => graph.act({ type: 'ADD', nodes, edges }, as),
    node: async (label) => Object.values((await graph.read()).nodes).find((node) => node.label === label),
  };
  return graph;
}

export function labelsOf({ nodes }) {
  return Object.values(nodes)
    .map(({ label }) => label)
    .sort();
}

export const domain = (value) => ({ type: 'DOMAIN', value });
export const related = (source, target) => ({ source, target, type: 'RELATED' });
