/** Moving and sizing tiles. Each function gives a new arrangement, with no overlap and no gap above a tile. */
import {
  bottom,
  clamp,
  cloneLayout,
  getFirstCollision,
  moveElement,
  sortLayoutItemsByRowCol,
  verticalCompactor,
  type Layout,
} from 'react-grid-layout/core';
import { GRID_COLUMNS, MAX_TILE_HEIGHT, type Placement } from '../../shared/api/dashboard';

const MIN_WIDTH = 3;
const MIN_HEIGHT = 3;

export type Size = Omit<Placement, 'x' | 'y'>;

function inReadingOrder(items: Layout): Placement[] {
  return sortLayoutItemsByRowCol(items).map(({ i, x, y, w, h }) => ({ i, x, y, w, h }));
}

export function settled(items: Layout): Placement[] {
  return inReadingOrder(verticalCompactor.compact(items, GRID_COLUMNS));
}

function changed(items: Placement[], changes: Record<string, Partial<Placement>>): Placement[] {
  return settled(items.map((item) => ({ ...item, ...changes[item.i] })));
}

/** Fills rows from the left, in this order. */
export function packed(sizes: Size[]): Placement[] {
  const items: Placement[] = [];
  for (const size of sizes) {
    const last = items.at(-1);
    const fits = last && last.x + last.w + size.w <= GRID_COLUMNS;
    items.push({ ...size, x: fits ? last.x + last.w : 0, y: fits ? last.y : bottom(items) });
  }
  return settled(items);
}

/** It takes the first place where it fits. */
export function added(items: Placement[], size: Size): Placement[] {
  for (let y = 0; ; y++) {
    for (let x = 0; x + size.w <= GRID_COLUMNS; x++) {
      if (!getFirstCollision(items, { ...size, x, y })) return settled([...items, { ...size, x, y }]);
    }
  }
}

export function removed(items: Placement[], { i }: Placement): Placement[] {
  return settled(items.filter((item) => item.i !== i));
}

/** Dropped on a tile of its own size, it trades places with that. Otherwise it pushes others down. */
export function moved(items: Placement[], tile: Placement, toX: number, toY: number): Placement[] {
  const [x, y] = [clamp(toX, 0, GRID_COLUMNS - tile.w), Math.max(toY, 0)];
  const twin = items.find(
    (other) =>
      other.w === tile.w && other.h === tile.h && Math.abs(other.x - x) <= 1 && Math.abs(other.y - y) <= 2,
  );
  if (twin && twin.i !== tile.i) {
    return changed(items, { [tile.i]: { x: twin.x, y: twin.y }, [twin.i]: { x: tile.x, y: tile.y } });
  }
  const layout = cloneLayout(items);
  const moving = layout.find(({ i }) => i === tile.i);
  return moving ? settled(moveElement(layout, moving, x, y, true, false, 'vertical', GRID_COLUMNS)) : items;
}

/** One press of an arrow key: into free space by a column, and otherwise past the neighbour on that side. */
export function stepped(items: Placement[], tile: Placement, across: number, down: number): Placement[] {
  const others = items.filter(({ i }) => i !== tile.i);
  if (across !== 0) {
    const x = clamp(tile.x + across, 0, GRID_COLUMNS - tile.w);
    const next = getFirstCollision(others, { ...tile, x });
    if (!next) return changed(items, { [tile.i]: { x } });
    const [left, right] = across > 0 ? [tile, next] : [next, tile];
    return changed(items, { [right.i]: { x: left.x }, [left.i]: { x: left.x + right.w } });
  }
  for (let y = tile.y + down; y >= 0 && y <= bottom(items); y += down) {
    const arrangement = moved(items, tile, tile.x, y);
    const landed = arrangement.find(({ i }) => i === tile.i)?.y ?? tile.y;
    if (Math.sign(landed - tile.y) === down) return arrangement;
  }
  return items;
}

export function resized(items: Placement[], tile: Placement, width: number, height: number): Placement[] {
  const w = clamp(width, MIN_WIDTH, GRID_COLUMNS);
  const size = { w, h: clamp(height, MIN_HEIGHT, MAX_TILE_HEIGHT), x: Math.min(tile.x, GRID_COLUMNS - w) };
  // Compacting goes from the top, and the tile being resized keeps its row against those that it now covers.
  return changed(items, { [tile.i]: { ...size, y: tile.y - 0.5 } });
}

/** One place earlier or later in the reading order, which is all the order that a narrow screen has. */
export function reordered(items: Placement[], tile: Placement, step: number): Placement[] {
  const order = inReadingOrder(items);
  const from = order.findIndex(({ i }) => i === tile.i);
  if (from + step < 0 || from + step >= order.length) return items;
  return packed(order.toSpliced(from, 1).toSpliced(from + step, 0, tile));
}
