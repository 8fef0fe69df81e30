import { useEffect, useState } from 'react';
import type { Device } from '../../../shared/api/devices';
import { changesDevice } from '../../../shared/api/live-response';
import { separatorOf } from '../../../shared/live/paths';
import { keepInTab, readFromTab } from '../../../shared/ui/tab-storage';
import { useTenant } from '../../../shared/ui/tenant';
import { Connection } from './connection';
import { Desk, type Entry, type Kept } from './desk';
import { commandOf } from './orders';

/** A tab's storage holds about five million characters, for every page of the origin. */
const MAX_KEPT_LENGTH = 1_000_000;

const lengths = new WeakMap<Entry, number>();

/** Every line is kept, and the newest outputs that fit. */
function fitting(entries: Entry[]): Entry[] {
  let room = MAX_KEPT_LENGTH;
  const newestFirst = entries.toReversed().map((entry): Entry => {
    const length = lengths.get(entry) ?? JSON.stringify(entry).length;
    lengths.set(entry, length);
    if (length > room && entry.output) return { ...entry, output: { kind: 'forgotten' } };
    room -= length;
    return entry;
  });
  return newestFirst.reverse();
}

/** The desk outlasts a reload, for the same person in the same tab. */
export function useDesk(device: Device): Desk {
  const { client, tenant, instance, actor, emit } = useTenant();
  const [desk] = useState(() => {
    const separator = separatorOf(device.os);
    return new Desk(new Connection(client, device.id, tenant.kind === 'linked'), separator, (order) => {
      const command = commandOf(order, separator);
      if (changesDevice(command))
        emit('action', { action: 'live-response', device_id: device.id, command: command.name });
    });
  });
  const name = `live ${instance} ${actor.id} ${device.id}`;
  useEffect(() => {
    const leave = desk.enter(readFromTab<Kept>(name));
    const keep = (): void => keepInTab(name, { ...desk.kept, entries: fitting(desk.kept.entries) });
    const listeners = [desk.$entries, desk.$folder, desk.connection.$link].map((store) => store.listen(keep));
    return () => {
      listeners.forEach((unlisten) => unlisten());
      leave();
    };
  }, [desk, name]);
  return desk;
}
