import { useStore } from '@nanostores/react';
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { DAY, isoTime } from '../../time/relative';
import { useMessages } from '../catalogue';
import { LinkButton } from '../controls';
import { Clipped, Muted, Row } from '../layout';
import { kitMessages } from '../messages';
import { useRequest } from '../request';
import { useFormats } from '../Time';
import { color } from '../tokens';
import { steady } from '../steady';
import { barsOf, bucketFor, SECONDS_UP_TO } from './bars';
import type { SearchSource, SearchWords } from './config';
import { searchMessages } from './messages';
import type { SearchStore } from './store';

const HEIGHT = 40;

interface Props {
  store: SearchStore;
  load: NonNullable<SearchSource<unknown>['timeline']>;
  words: SearchWords;
}

/** Matches over time. It is a slider for the keyboard: arrows pick a bar, and Enter zooms to it. */
export const Histogram = steady(function Histogram({ store, load, words }: Props): ReactNode {
  const t = useMessages(searchMessages);
  const kit = useMessages(kitMessages);
  const { time } = useFormats();
  const { revision } = useStore(store.$search);
  const filter = useStore(store.$filter);
  const [pointed, setPointed] = useState<number>();
  const [dragFrom, setDragFrom] = useState<number>();
  const { data, error, reload } = useRequest([filter, revision], async (signal) => {
    const [from, until] = [Date.parse(filter.time_range.start), Date.parse(filter.time_range.end)];
    const timeline = await load(filter, bucketFor(until - from).name, signal);
    return { bars: barsOf(timeline, from, until), isPartial: timeline.isPartial };
  });
  const bars = data?.bars ?? [];
  const [first, last] = [bars[0], bars.at(-1)];
  if (!first || !last) {
    return (
      <Frame>
        {error && (
          <Row title={error.message}>
            <Muted>{t.timelineFailed}</Muted>
            <LinkButton onClick={reload}>{kit.retry}</LinkButton>
          </Row>
        )}
      </Frame>
    );
  }

  const index = Math.min(pointed ?? bars.length - 1, bars.length - 1);
  const [low, high] = [Math.min(index, dragFrom ?? index), Math.max(index, dragFrom ?? index)];
  const covered = bars.slice(low, high + 1);
  const [start = 0, end = 0] = [covered[0]?.start, covered.at(-1)?.end];
  const sum = (part: 'total' | 'severe'): number => covered.reduce((total, bar) => total + bar[part], 0);
  const length = last.end - first.start;
  const finest = length <= SECONDS_UP_TO ? 'clock' : 'minute';
  const span = t.span({ start: time(start, finest), end: time(end, finest) });
  const items = [words.items(sum('total')), words.severe?.(sum('severe'))].filter(Boolean).join(', ');
  const description = t.bar({ span, items });
  const tallest = Math.max(1, ...bars.map(({ total }) => total));
  const heightOf = (count: number): number => count && Math.max(2, (count / tallest) * HEIGHT);
  const tick = (at: number): string =>
    time(at, length < 3 * DAY ? finest : length < 300 * DAY ? 'day' : 'date');

  function barAt({ currentTarget, clientX }: PointerEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.max(0, Math.floor(((clientX - left) / width) * bars.length));
  }

  function leave(): void {
    setPointed(undefined);
    setDragFrom(undefined);
  }

  function zoom(): void {
    leave();
    store.change({ time_range: { start: isoTime(start), end: isoTime(end) } });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: bars.length }[event.key];
    if (next !== undefined) setPointed(Math.max(next, 0));
    else if (event.key === 'Enter') zoom();
    else return;
    event.preventDefault();
  }

  return (
    <Frame>
      <Bars
        role="slider"
        tabIndex={0}
        title={t.timelineHint}
        aria-label={t.timeline}
        aria-valuemin={0}
        aria-valuemax={bars.length - 1}
        aria-valuenow={index}
        aria-valuetext={description}
        onKeyDown={onKeyDown}
        onPointerMove={(event) => setPointed(barAt(event))}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          setPointed(barAt(event));
          setDragFrom(barAt(event));
        }}
        onPointerUp={() => dragFrom !== undefined && zoom()}
        onPointerLeave={leave}
        onBlur={leave}
      >
        {bars.map((bar, at) => (
          <div key={bar.start} data-pointed={pointed !== undefined && at >= low && at <= high}>
            <i style={{ height: heightOf(bar.severe), background: color.critical }} />
            <i style={{ height: heightOf(bar.total - bar.severe), background: color.chart }} />
          </div>
        ))}
      </Bars>
      <Axis aria-hidden>
        {data?.isPartial && pointed === undefined ? (
          t.timelinePartial
        ) : pointed === undefined ? (
          [0, 0.5, 1].map((part) => <span key={part}>{tick(first.start + length * part)}</span>)
        ) : (
          <Clipped>{description}</Clipped>
        )}
      </Axis>
    </Frame>
  );
});

const Frame = styled.div`
  flex: none;
  height: ${HEIGHT + 28}px;
  padding: 0 12px;
`;

const Bars = styled.div`
  display: flex;
  height: ${HEIGHT + 4}px;
  box-shadow: 0 1px ${color.border};
  cursor: zoom-in;
  user-select: none;
  touch-action: pan-y;

  > div {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: flex-end;
    min-width: 0;
    padding: 0 1px;
  }
  > [data-pointed='true'] {
    background: ${color.accentSoft};
  }
`;

const Axis = styled.div`
  display: flex;
  justify-content: space-between;
  color: ${color.muted};
  font-size: 12px;
  line-height: 22px;
  white-space: nowrap;
`;
