/** What the session has learnt of the device. The browsers draw it, and completion reads it. */
import type { RemoteFile, RemoteProcess } from '../../../shared/api/live-response';
import { foldedPath, nameIn, parentOf, type Separator } from '../../../shared/live/paths';
import { isPattern, type Order } from './orders';
import type { Output } from './outputs';

export interface Seen<Row> {
  rows: Row[];
  time: string;
}

export interface Knowledge {
  /** By folded path. */
  folders: ReadonlyMap<string, Seen<RemoteFile>>;
  processes?: Seen<RemoteProcess>;
}

/** A change that succeeded is applied to the lists, which spares the vendor a new listing after each. */
export function learn(known: Knowledge, order: Order, output: Output, separator: Separator): Knowledge {
  const time = new Date().toISOString();
  const fold = (path: string): string => foldedPath(path, separator);
  const folders = new Map(known.folders);
  if (output.kind === 'processes') return { folders, processes: { rows: output.processes, time } };
  if (order.verb === 'kill' && known.processes) {
    const rows = known.processes.rows.filter(({ pid }) => pid !== order.pid);
    return { folders, processes: { ...known.processes, rows } };
  }
  if (!('path' in order)) return known;
  if (output.kind === 'files' && (order.verb === 'cd' || !isPattern(order.path)))
    folders.set(fold(order.path), { rows: output.files, time });
  if (order.verb === 'delete' || order.verb === 'mkdir' || order.verb === 'put') {
    const [above, name] = [fold(parentOf(order.path, separator)), nameIn(order.path, separator)];
    const listed = folders.get(above);
    const size = order.verb === 'put' ? (order.size ?? 0) : 0;
    const made = { name, isFolder: order.verb === 'mkdir', size, attributes: [], changed: time };
    const others = listed?.rows.filter((file) => fold(file.name) !== fold(name)) ?? [];
    if (listed) folders.set(above, { ...listed, rows: order.verb === 'delete' ? others : [...others, made] });
    folders.delete(fold(order.path));
  }
  return { ...known, folders };
}
