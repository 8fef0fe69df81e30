/** Where to put the view. */
import { NODE_HEIGHT, NODE_WIDTH, type Layout } from './layout';
import type { View } from './use-viewport';

type Frame = View & { width: number; height: number };
interface Point {
  x: number;
  y: number;
}

const MARGIN = 32;

export function isSameView(one: View | undefined, other: View): boolean {
  return one?.x === other.x && one.y === other.y && one.k === other.k;
}

/** Shows the whole tree if that takes no less than `leastZoom`, and otherwise as much around the node as fits. */
export function framing(
  layout: Layout<unknown>,
  node: Point,
  { width, height }: Frame,
  leastZoom: number,
): View {
  const fitting = Math.min((width - 2 * MARGIN) / layout.width, (height - 2 * MARGIN) / layout.height, 1);
  const k = Math.max(fitting, leastZoom);
  function offset(size: number, whole: number, at: number, share: number): number {
    if (whole * k <= size - 2 * MARGIN + 1) return (size - whole * k) / 2;
    return Math.min(Math.max(size * share - at * k, size - MARGIN - whole * k), MARGIN);
  }
  // More of the width goes to the ancestors, which say how the node came about.
  return {
    k,
    x: offset(width, layout.width, node.x + NODE_WIDTH / 2, width > 600 ? 0.68 : 0.5),
    y: offset(height, layout.height, node.y + NODE_HEIGHT / 2, 0.5),
  };
}

/** Follows a node that a new layout has moved, so that on screen it stays put. */
export function keeping(from: Point, to: Point, { x, y, k }: View): View {
  return { k, x: x + (from.x - to.x) * k, y: y + (from.y - to.y) * k };
}

/** Moves no further than it takes to have the node in view, clear of the controls along the bottom. */
export function revealing(node: Point, { x, y, k, width, height }: Frame): View {
  const within = (offset: number, at: number, size: number, room: number): number =>
    Math.max(Math.min(offset, room - (at + size) * k), MARGIN - at * k);
  return {
    k,
    x: within(x, node.x, NODE_WIDTH, width - MARGIN),
    y: within(y, node.y, NODE_HEIGHT, height - 3 * MARGIN),
  };
}
