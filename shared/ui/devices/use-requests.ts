/** Follows device requests until they settle, and tells every view of the fleet when one has. */
import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect, useRef } from 'react';
import { searchDeviceRequests, UNSETTLED, type DeviceRequest } from '../../api/device-actions';
import type { SearchBody } from '../../api/search';
import { MINUTE, SECOND } from '../../time/relative';
import { useEvent } from '../hooks';
import type { Request } from '../request';
import { useCall, useTenant } from '../tenant';

const QUICKEST = { linked: 5 * SECOND, local: MINUTE, demo: SECOND };

const $changes = atom(0);

export function noteFleetChange(): void {
  $changes.set($changes.get() + 1);
}

/** It rises when an action is taken or settles, anywhere on the page. */
export function useFleetRevision(): number {
  return useStore($changes);
}

export function useOnFleetChange(listener: () => void): void {
  const latest = useEvent(listener);
  useEffect(() => $changes.listen(() => latest()), [latest]);
}

/** Asks again while anything is pending: soon after it was asked for, and less often as it ages. */
export function useFollowing(pendingSince: number | undefined, answer: unknown, reload: () => void): void {
  const { tenant, now } = useTenant();
  const again = useEvent(reload);
  useEffect(() => {
    if (pendingSince === undefined) return;
    const delay = Math.min(Math.max((now() - pendingSince) / 4, QUICKEST[tenant.kind]), MINUTE);
    const timer = setInterval(() => document.hidden || again(), delay);
    return () => clearInterval(timer);
  }, [pendingSince, answer, again, now, tenant.kind]);
}

function isUnsettled({ status }: DeviceRequest): boolean {
  return UNSETTLED.includes(status);
}

/** When the newest unsettled request was made. */
function pendingSince(requests: DeviceRequest[]): number | undefined {
  const times = requests.filter(isUnsettled).map(({ create_time }) => Date.parse(create_time));
  return times.length > 0 ? Math.max(...times) : undefined;
}

export type Requests = Request<{ results: DeviceRequest[]; num_found: number; unchecked?: string }>;

export function useRequests(search: SearchBody): Requests {
  const request = useCall(searchDeviceRequests, { body: search }, useFleetRevision());
  const results = request.data?.results;
  const open = useRef<string[]>([]);
  useFollowing(results && pendingSince(results), results, request.reload);
  useEffect(() => {
    if (!results) return;
    const before = open.current;
    open.current = results.filter(isUnsettled).map(({ id }) => id);
    if (before.some((id) => !open.current.includes(id))) noteFleetChange();
  }, [results]);
  return request;
}
