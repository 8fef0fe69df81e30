import { useStore } from '@nanostores/react';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { DAY, isoTime, SECOND } from '../../time/relative';
import { Pill } from '../controls';
import { useTenant } from '../tenant';
import { useRepeat } from '../use-repeat';
import type { SearchSource, SearchWords } from './config';
import type { SearchStore } from './store';

const CHECK_INTERVAL = 30 * SECOND;
/** The vendor's rate limit is shared by everyone on the tenant. */
const LINKED_CHECK_INTERVAL = 60 * SECOND;

interface Props {
  store: SearchStore;
  count: NonNullable<SearchSource<unknown>['count']>;
  words: SearchWords;
}

/** Counts what has arrived since the search. No row moves until the person asks. */
export function NewItems({ store, count, words }: Props): ReactNode {
  const { tenant, now } = useTenant();
  const { state, asOf } = useStore(store.$view);
  const [arrived, setArrived] = useState({ asOf, count: 0 });
  const until = 'end' in state.time_range ? Date.parse(state.time_range.end) : Infinity;

  async function check(signal: AbortSignal): Promise<void> {
    if (document.hidden) return;
    const filter = store.$filter.get();
    const time_range = { start: filter.time_range.end, end: isoTime(Math.min(until, now() + DAY)) };
    setArrived({ asOf, count: await count({ ...filter, time_range }, signal) });
  }
  useRepeat(check, until > asOf && (tenant.kind === 'linked' ? LINKED_CHECK_INTERVAL : CHECK_INTERVAL), asOf);

  return (
    <span aria-live="polite">
      {arrived.asOf === asOf && arrived.count > 0 && (
        <Show as="button" $tone="accent" onClick={() => store.search()}>
          <RefreshCw />
          {(words.newItems ?? words.items)(arrived.count)}
        </Show>
      )}
    </span>
  );
}

const Show = styled(Pill)`
  display: flex;
  height: 24px;

  svg {
    width: 12px;
  }
`;
