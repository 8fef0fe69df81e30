import type { Destination } from './address';

export function toIncident(uuid: string): Destination {
  return { page: 'incidents', state: { open: uuid, sort: { field: 'updated', order: 'DESC' } } };
}

/** Without an id, it leads to the list. */
export function toGraph(graphId: string): Destination {
  return { page: 'threat-tracer', params: { graphId } };
}
