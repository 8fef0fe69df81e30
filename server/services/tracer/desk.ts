/** Makes and changes graphs. Transactions take turns, so each change starts from the newest version. */
import { randomUUID } from 'node:crypto';
import { readAlert } from '../../../shared/api/alert';
import { DAY, isoTime } from '../../../shared/time/relative';
import {
  DEFAULT_SETTINGS,
  MAX_NAME_LENGTH,
  type Graph,
  type GraphSettings,
} from '../../../shared/tracer/graph';
import { alertNode, linksOfAlert, pieceOf } from '../../../shared/tracer/pieces';
import { ApiError } from '../../errors';
import * as store from '../../store/cases/graphs';
import { alertIdsOf, findIncident } from '../../store/cases/incidents';
import type { Transaction } from '../../store/database';
import { alertsById } from '../incidents/read-calls';
import { Revision } from './revision';

export function wireGraph(stored: store.StoredGraph): Graph {
  const graph: Graph & { memory?: unknown } = { ...stored };
  delete graph.memory;
  return graph;
}

export class GraphDesk {
  private readonly time: string;

  constructor(
    private readonly transaction: Transaction,
    private readonly org: string,
    private readonly actor: { id: string; name: string },
    now = Date.now(),
  ) {
    this.time = isoTime(now);
  }

  create(
    settings: Partial<GraphSettings> & { name: string },
    incident_id: string | null = null,
  ): Promise<Graph> {
    const { actor, time } = this;
    const empty: store.StoredGraph = {
      ...DEFAULT_SETTINGS,
      ...settings,
      id: randomUUID(),
      version: 0,
      node_count: 0,
      incident_id,
      created_by: actor.name,
      create_time: time,
      updated_by: actor.name,
      update_time: time,
      display_properties: { pan: { x: 0, y: 0 }, zoom: 1, positions: {} },
      nodes: {},
      edges: {},
      exploration_requests: [],
      comments: [],
      memory: { changedAt: {}, alertIds: [] },
    };
    const revision = new Revision(empty, actor, time);
    revision.begin();
    return this.keep(revision, undefined);
  }

  async revise(id: string, change: (revision: Revision) => void): Promise<Graph> {
    const was = await store.readGraph(this.transaction, this.org, id);
    const revision = new Revision(was, this.actor, this.time);
    change(revision);
    return revision.graph === was ? wireGraph(was) : this.keep(revision, was);
  }

  /** Each alert is drawn once, so what people have removed stays removed. */
  async drawIncident(incidentId: string): Promise<Graph> {
    const { transaction, org } = this;
    const incident = await findIncident(transaction, org, incidentId);
    const { uuid, first_seen, last_seen } = incident;
    let id = await store.graphOfIncident(transaction, org, uuid);
    if (!id) {
      const name = await this.freeName(`Incident ${incident.edr_incident_id}: ${incident.message}`);
      const explorations_time_frame = { start: isoTime(first_seen - DAY), end: isoTime(last_seen + DAY) };
      ({ id } = await this.create({ name, explorations_time_frame }, uuid));
    }
    const alerts = (await alertsById(transaction, org, await alertIdsOf(transaction, uuid))).map(readAlert);
    return this.revise(id, (revision) => {
      const { memory } = revision.graph;
      const fresh = alerts.filter((alert) => !memory.alertIds.includes(alert.id));
      if (fresh.length === 0) return;
      const { nodes, edges } = pieceOf(fresh.flatMap(linksOfAlert));
      const alertIds = [...memory.alertIds, ...fresh.map((alert) => alert.id)];
      revision.add({ nodes: [...fresh.map(alertNode), ...nodes], edges }, { ...memory, alertIds });
    });
  }

  private async freeName(wanted: string): Promise<string> {
    for (let copy = 1; ; copy++) {
      const suffix = copy > 1 ? ` (${copy})` : '';
      const name = wanted.slice(0, MAX_NAME_LENGTH - suffix.length).trim() + suffix;
      if (!(await store.isNameTaken(this.transaction, this.org, name))) return name;
    }
  }

  private async keep({ graph, activity }: Revision, was: store.StoredGraph | undefined): Promise<Graph> {
    const { transaction, org } = this;
    if (graph.name !== was?.name && (await store.isNameTaken(transaction, org, graph.name, graph.id))) {
      throw new ApiError(409, 'NAME_TAKEN', 'Another graph has this name.', { members: { field: 'name' } });
    }
    await store.writeGraph(transaction, org, graph, was);
    if (activity.length > 0) await store.addActivity(transaction, org, graph.id, activity);
    return wireGraph(graph);
  }
}
