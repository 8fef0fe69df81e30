/** The one way from a typed line or a button to the device: it checks the order, and confirms a grave one. */
import { useStore } from '@nanostores/react';
import { createContext, useContext } from 'react';
import type { Device } from '../../shared/api/devices';
import { sendCommand } from '../../shared/api/live-response';
import { useTenant } from '../../shared/ui/tenant';
import { ConfirmDialog, UploadDialog } from './dialogs';
import type { Asked, Desk, Entry } from './session/desk';
import { commandOf, needsConfirming, type Order } from './session/orders';
import type { Trouble } from './session/setback';

interface Workplace {
  desk: Desk;
  device: Device;
}

export const WorkplaceContext = createContext<Workplace | undefined>(undefined);

export interface Orders extends Workplace {
  obstacleTo: (order: Order) => Trouble | undefined;
  /** Gives nothing if the person backs out. */
  give: (order: Order, asked: Asked) => Promise<Entry | undefined>;
}

export function useOrders(): Orders {
  const workplace = useContext(WorkplaceContext);
  if (!workplace) throw new Error('This component works only inside a live session.');
  const { desk, device } = workplace;
  const { can, show } = useTenant();
  const { status, session } = useStore(desk.connection.$link);

  function obstacleTo(order: Order): Trouble | undefined {
    const commands = [commandOf(order, desk.separator)];
    if (order.verb === 'execfg') commands.push({ name: 'get file', path: order.outputFile });
    if (!commands.every((command) => can(sendCommand, command))) return { kind: 'forbidden' };
    if (status === 'DISCONNECTED') return { kind: 'disconnected' };
    const isSupported =
      status !== 'ACTIVE' || commands.every(({ name }) => session?.supported.includes(name));
    return isSupported ? undefined : { kind: 'unsupported' };
  }

  async function give(order: Order, asked: Asked): Promise<Entry | undefined> {
    const trouble = obstacleTo(order);
    if (trouble) return desk.note({ ...asked, trouble });
    if (!needsConfirming(order)) return desk.run(order, asked);
    return new Promise((resolve) => {
      function close(entry?: Promise<Entry>): void {
        show(null);
        resolve(entry);
      }
      const common = { device, desk, onClose: () => close() };
      if (order.verb !== 'put')
        show(<ConfirmDialog {...common} order={order} onConfirm={() => close(desk.run(order, asked))} />);
      else {
        const upload = (path: string, file: File): void =>
          close(desk.run({ verb: 'put', path, size: file.size }, { ...asked, line: `put ${path}`, file }));
        show(<UploadDialog {...common} path={order.path} onConfirm={upload} />);
      }
    });
  }

  return { desk, device, obstacleTo, give };
}
