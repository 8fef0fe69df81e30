import type { Destination } from './address';

export const SENSOR_VIEWS = ['updates', 'install', 'invitations', 'settings'] as const;

export const UPDATES_PAGE = 'inventory/sensor-update-status';

export function toSensors(view: string): Destination {
  return { page: view === 'updates' ? UPDATES_PAGE : `inventory/sensors/${view}` };
}

export function toUpdateJob(jobId: string): Destination {
  return { page: `${UPDATES_PAGE}/job`, params: { jobId } };
}
