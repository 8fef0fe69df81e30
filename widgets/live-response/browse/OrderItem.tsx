import type { ReactNode } from 'react';
import { MenuItem } from '../../../shared/ui/Menu';
import type { Order } from '../session/orders';
import { useEntryWords } from '../terminal/text';
import { useOrders } from '../use-orders';

interface Props {
  order: Order & ({ path: string } | { pid: number });
  /** In place of giving the order. */
  onSelect?: () => void;
  children: ReactNode;
}

/** A menu's way to an order. It is hidden if the person may not give it, and disabled if the session cannot take it. */
export function OrderItem({ order, onSelect, children }: Props): ReactNode {
  const { give, obstacleTo } = useOrders();
  const { troubleText } = useEntryWords();
  const obstacle = obstacleTo(order);
  if (obstacle?.kind === 'forbidden') return null;
  const line = `${order.verb} ${'pid' in order ? order.pid : order.path}`;
  return (
    <MenuItem
      whyNot={obstacle && troubleText(obstacle)}
      onSelect={onSelect ?? (() => void give(order, { line, isAside: true }))}
    >
      {children}
    </MenuItem>
  );
}
