/** What the extension's parts say to one another. */
import { defineExtensionMessaging } from '@webext-core/messaging';
import type { Fault } from '../shared/client/errors';
import type { Indicator } from '../shared/hashes/indicators';
import type { Standing } from '../shared/hashes/standing';

type Standings = Record<string, Standing>;

/** The most hashes that one frame has looked up by itself, so that a page cannot spend a tenant's rate limit. */
export const MAX_AUTOMATIC = 2000;

interface Protocol {
  // From a page's script to the worker. It learns standings, and nothing else.

  /** Looks them up if `mayAsk` and the site has automatic lookup. Otherwise it gives what is cached. */
  standings(request: { hashes: string[]; mayAsk: boolean }): Standings;
  /** A card shows only what it has a ticket for, so a page gains nothing by framing one. */
  ticket(indicator: Indicator): string;
  cardOnTop(ticket: string): void;
  pageChanged(): void;

  // From the extension's own pages to the worker.

  service(request: { name: string; input: unknown }): { value?: unknown; fault?: Fault };

  // From the worker or the popup to a page's script.

  showCard(ticket: string): boolean;
  closeCard(): void;
  /** `isStale` means that what was known no longer holds. */
  refresh(change: { isStale: boolean }): void;
  jumpTo(hash: string): void;
}

export const { sendMessage, onMessage } = defineExtensionMessaging<Protocol>();

export function ignore(): undefined {
  return undefined;
}
