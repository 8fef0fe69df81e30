import { EventEmitter, once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';

/** The requests that are being answered. Open connections say nothing of that: a browser keeps spare ones. */
export class InFlight {
  private readonly responses = new Set<ServerResponse>();
  private readonly events = new EventEmitter();
  private isDraining = false;

  get size(): number {
    return this.responses.size;
  }

  watch(server: Server): void {
    server.prependListener('request', (_, response: ServerResponse) => {
      if (this.isDraining) response.shouldKeepAlive = false;
      this.responses.add(response);
      response.on('close', () => {
        this.responses.delete(response);
        if (this.isDraining && this.size === 0) this.events.emit('drained');
      });
    });
  }

  /** Settles when none is left, or when the signal says to wait no longer. */
  async drain(signal: AbortSignal): Promise<void> {
    this.isDraining = true;
    // Or a busy client would go on asking over the connection that it has.
    for (const response of this.responses) response.shouldKeepAlive = false;
    if (this.size > 0) await once(this.events, 'drained', { signal }).catch(() => undefined);
  }
}
