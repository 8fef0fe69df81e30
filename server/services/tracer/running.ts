/** The explorations under way, so that whoever started one can call it off. */
import type { Exchange } from '../../gateway/exchange';

type Asker = Pick<Exchange, 'tenant' | 'caller'> & { params: { graphId: string } };

const running = new Map<AbortController, string>();

function keyOf({ tenant, caller, params }: Asker, nodeHash: string): string {
  return JSON.stringify([tenant.key, params.graphId, caller.id, nodeHash]);
}

export async function cancellable<T>(
  asker: Asker,
  nodeHash: string,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  running.set(controller, keyOf(asker, nodeHash));
  try {
    return await work(controller.signal);
  } finally {
    running.delete(controller);
  }
}

/** Gives how many there were. */
export function cancel(asker: Asker, nodeHash: string): number {
  const own = [...running].filter(([, key]) => key === keyOf(asker, nodeHash));
  for (const [controller] of own) controller.abort();
  return own.length;
}
