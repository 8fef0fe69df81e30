/** Tiles of one tenant and caller count up to one moment and share identical requests, wherever on the page they are. */
import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useContext, useLayoutEffect, useMemo, useRef } from 'react';
import { callId, type Call, type Input, type Result, type Shape } from '../../api/call';
import type { Client } from '../../client/client';
import { MerlonError } from '../../client/errors';
import { RefreshContext } from '../../element/use-composition';
import { MINUTE } from '../../time/relative';
import { $revision } from '../request';
import { useTenant } from '../tenant';
import type { Ask } from './tile';

const REFRESH_INTERVAL = MINUTE;
/** Everyone shares the vendor's rate limit. */
const LINKED_REFRESH_INTERVAL = 5 * MINUTE;

interface Round {
  number: number;
  asOf: number;
  answers: Map<string, { client: Client; answer: Promise<unknown> }>;
}

const feeds = new Map<string, Feed>();

class Feed {
  readonly $round;
  private members = 0;
  private lifetime = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDue = false;

  constructor(
    private readonly key: string,
    private readonly now: () => number,
    private readonly interval: number,
  ) {
    this.$round = atom<Round>({ number: 0, asOf: now(), answers: new Map() });
  }

  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  readonly refresh = (): void => {
    this.$round.set({ number: this.$round.get().number + 1, asOf: this.now(), answers: new Map() });
    this.wait();
  };

  /** Gives the function that leaves again. */
  join(): () => void {
    if (this.members++ === 0) this.start();
    return () => {
      if (--this.members === 0) this.lifetime.abort();
    };
  }

  private start(): void {
    if (this.signal.aborted) {
      this.lifetime = new AbortController();
      this.refresh();
    }
    feeds.set(this.key, this);
    const stopListening = $revision.listen(this.refresh);
    document.addEventListener('visibilitychange', () => this.refreshIfSeen(), this.lifetime);
    this.signal.addEventListener('abort', () => {
      stopListening();
      clearTimeout(this.timer);
      feeds.delete(this.key);
    });
    this.wait();
  }

  private wait(): void {
    clearTimeout(this.timer);
    this.isDue = false;
    this.timer = setTimeout(() => {
      this.isDue = true;
      this.refreshIfSeen();
    }, this.interval);
  }

  private refreshIfSeen(): void {
    if (this.isDue && document.visibilityState !== 'hidden') this.refresh();
  }
}

export interface TileFeed {
  /** Rises with each refresh. */
  number: number;
  asOf: number;
  ask: Ask;
  refresh: () => void;
}

function feedFor(key: string, now: () => number, interval: number): Feed {
  const feed = feeds.get(key) ?? new Feed(key, now, interval);
  feeds.set(key, feed);
  return feed;
}

export function useFeed(): TileFeed {
  const { client, addressOf, actor, device_ids, tenant, now, reportError } = useTenant();
  const key = JSON.stringify([addressOf({ page: '' }), actor.id, device_ids]);
  const interval = tenant.kind === 'linked' ? LINKED_REFRESH_INTERVAL : REFRESH_INTERVAL;
  const feed = useMemo(() => feedFor(key, now, interval), [key, now, interval]);
  // At once, since a feed that nobody had joined by the time its tile was removed would be kept for good.
  useLayoutEffect(() => feed.join(), [feed]);
  const refreshes = useContext(RefreshContext);
  const seen = useRef(refreshes);
  useLayoutEffect(() => {
    if (seen.current !== refreshes) feed.refresh();
    seen.current = refreshes;
  }, [feed, refreshes]);
  const { number, asOf, answers } = useStore(feed.$round);

  function ask<S extends Shape>(call: Call<S>, input: Input<S>): Promise<Result<S>> {
    const request = JSON.stringify([callId(call), input]);
    const shared = answers.get(request) ?? { client, answer: client.call(call, input, feed.signal) };
    answers.set(request, shared);
    shared.answer.catch((error: unknown) => {
      if (answers.get(request) === shared) answers.delete(request);
      // The element that asked first has told its host. So must those that joined it.
      if (shared.client !== client && error instanceof MerlonError) reportError(error);
    });
    return shared.answer as Promise<Result<S>>;
  }

  return { number, asOf, ask, refresh: feed.refresh };
}
