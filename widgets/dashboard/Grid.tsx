import { useEffect, useRef, useState, type CSSProperties, type PointerEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { GRID_COLUMNS, type Placement } from '../../shared/api/dashboard';
import { useMessages } from '../../shared/ui/catalogue';
import { color, overlayShadow, radius } from '../../shared/ui/tokens';
import { moved, resized } from './arrange';
import { dashboardMessages } from './messages';
import { TileControls } from './TileControls';

/** Below this, tiles keep their order and height but not their columns. */
export const WIDTH_FOR_GRID = 900;

const GAP = 12;
const ROW_PITCH = 40;
/** A press that moves less than this is a click. */
const DRAG_THRESHOLD = 4;

interface Drag {
  tile: Placement;
  isResize: boolean;
  /** Where it began, and how far it has come, in pixels of the grid. */
  from: [number, number];
  by?: [number, number];
  outcome: Placement[];
}

interface Props {
  items: Placement[];
  isGrid: boolean;
  /** Set while the tiles are being arranged. */
  onChange: ((items: Placement[]) => void) | undefined;
  children: (item: Placement, controls: ((title: string) => ReactNode) | undefined) => ReactNode;
}

/** While arranging, tiles keep their order in the document, since moving an element takes its focus away. */
function useOrder(items: Placement[], isHeld: boolean): string[] {
  const ids = items.map(({ i }) => i);
  const [known, setKnown] = useState(ids);
  const order = isHeld ? [...new Set([...known.filter((id) => ids.includes(id)), ...ids])] : ids;
  if (order.join() !== known.join()) setKnown(order);
  return order;
}

export function Grid({ items, isGrid, onChange, children }: Props): ReactNode {
  const t = useMessages(dashboardMessages);
  const box = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<Drag>();
  const [last, setLast] = useState<{ id: string; title: string }>();
  const order = useOrder(items, Boolean(onChange));
  const shown = drag?.outcome ?? items;
  const announced = onChange && items.find(({ i }) => i === last?.id);

  // A tile that was just added is brought into view.
  const count = useRef(order.length);
  useEffect(() => {
    if (onChange && order.length > count.current)
      box.current?.children[order.length - 1]?.scrollIntoView({ block: 'nearest' });
    count.current = order.length;
  });

  function pointOf({ clientX, clientY }: PointerEvent): [number, number] {
    const { left = 0, top = 0 } = box.current?.getBoundingClientRect() ?? {};
    return [clientX - left, clientY - top];
  }

  function begin(event: PointerEvent, tile: Placement): void {
    const { target, currentTarget, button } = event;
    if (!isGrid || button !== 0 || !(target instanceof Element)) return;
    if (target.closest('[popover], button:not([data-handle])')) return;
    currentTarget.setPointerCapture(event.pointerId);
    setDrag({ tile, isResize: target.matches('[data-corner]'), from: pointOf(event), outcome: items });
  }

  function follow(event: PointerEvent): void {
    if (!drag) return;
    const { tile, from } = drag;
    const [x, y] = pointOf(event);
    const by: [number, number] = [x - from[0], y - from[1]];
    if (!drag.by && Math.hypot(...by) < DRAG_THRESHOLD) return;
    const across = Math.round((by[0] * GRID_COLUMNS) / ((box.current?.clientWidth ?? 0) + GAP));
    const down = Math.round(by[1] / ROW_PITCH);
    const outcome = drag.isResize
      ? resized(items, tile, tile.w + across, tile.h + down)
      : moved(items, tile, tile.x + across, tile.y + down);
    setDrag({ ...drag, by, outcome });
  }

  function drop(): void {
    if (drag?.by) onChange?.(drag.outcome);
    setDrag(undefined);
  }

  function placeOf(item: Placement): CSSProperties {
    if (isGrid) return { gridArea: `${item.y + 1} / ${item.x + 1} / span ${item.h} / span ${item.w}` };
    const isStrip = item.h <= 3;
    return {
      order: shown.indexOf(item),
      gridColumn: item.w === GRID_COLUMNS ? '1 / -1' : undefined,
      height: isStrip ? undefined : item.h * ROW_PITCH - GAP,
    };
  }

  const carried = drag?.by && !drag.isResize ? { ...drag, by: drag.by } : undefined;
  const landing = carried && shown.find(({ i }) => i === carried.tile.i);
  return (
    <Cells ref={box} $isGrid={isGrid}>
      {order.map((id) => {
        const item = shown.find(({ i }) => i === id);
        if (!item) return null;
        const lifted = carried?.tile.i === id ? carried : undefined;
        const controls = (title: string): ReactNode => (
          <TileControls
            {...{ items, title, isGrid }}
            tile={item}
            onChange={(next) => {
              setLast({ id, title });
              onChange?.(next);
            }}
          />
        );
        return (
          <Cell
            key={id}
            data-state={lifted ? 'lifted' : onChange && isGrid && 'loose'}
            style={{
              ...placeOf(lifted?.tile ?? item),
              translate: lifted?.by.map((by) => `${by}px`).join(' '),
            }}
            onPointerDown={onChange && ((event) => begin(event, item))}
            onPointerMove={follow}
            onPointerUp={drop}
            onPointerCancel={() => setDrag(undefined)}
          >
            {children(item, onChange && controls)}
            {onChange && isGrid && <Corner data-corner />}
          </Cell>
        );
      })}
      {landing && <Landing style={placeOf(landing)} />}
      <Announcement aria-live="polite">
        {announced &&
          t.placed({
            title: last?.title ?? '',
            column: announced.x + 1,
            row: announced.y + 1,
            width: announced.w,
            height: announced.h,
          })}
      </Announcement>
    </Cells>
  );
}

const Cells = styled.div<{ $isGrid: boolean }>`
  position: relative;
  display: grid;
  grid-template-columns: ${({ $isGrid }) => ($isGrid ? `repeat(${GRID_COLUMNS}, minmax(0, 1fr))` : 'repeat(auto-fill, minmax(min(320px, 100%), 1fr))')};
  grid-auto-rows: ${({ $isGrid }) => ($isGrid ? `${ROW_PITCH - GAP}px` : 'auto')};
  gap: ${GAP}px;
`;

const Cell = styled.div`
  position: relative;
  min-width: 0;
  border-radius: ${radius.card};

  &[data-state='loose'],
  &[data-state='lifted'] {
    outline: 1px dashed ${color.borderStrong};
    outline-offset: -1px;
    cursor: grab;
    user-select: none;
  }
  &[data-state='lifted'] {
    z-index: 2;
    box-shadow: ${overlayShadow};
    cursor: grabbing;
  }
  [data-handle] {
    touch-action: none;
    cursor: inherit;
  }
`;

const Corner = styled.span`
  position: absolute;
  right: 0;
  bottom: 0;
  width: 24px;
  height: 24px;
  cursor: nwse-resize;
  touch-action: none;

  &::after {
    content: '';
    position: absolute;
    inset: 10px 4px 4px 10px;
    border: solid ${color.borderStrong};
    border-width: 0 2px 2px 0;
  }
`;

const Landing = styled.div`
  border: 1px dashed ${color.accent};
  border-radius: ${radius.card};
  background: ${color.accentSoft};
`;

const Announcement = styled.span`
  position: absolute;
  clip-path: inset(50%);
`;
