import type { Point } from '../../../shared/tracer/graph';
import type { Dot, Line } from './paint';

export const LINK_LENGTH = 90;
const GOLDEN_ANGLE = 2.39996;

function isPlaced({ x }: Dot): boolean {
  return !Number.isNaN(x);
}

/** Starts each new node beside a neighbour, or else near `middle`, so that it does not fly in across the graph. */
export function seed(dots: Dot[], lines: Line[], middle: Point): void {
  const neighbours = new Map<Dot, Dot[]>(dots.map((dot) => [dot, []]));
  for (const { source, target } of lines) {
    neighbours.get(source)?.push(target);
    neighbours.get(target)?.push(source);
  }
  let turn = 0;
  function place(dot: Dot, { x, y }: Point, distance: number): void {
    const angle = ++turn * GOLDEN_ANGLE;
    Object.assign(dot, { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance });
  }
  function spread(queue: Dot[]): void {
    for (const from of queue) {
      const around = neighbours.get(from)?.filter((dot) => !isPlaced(dot)) ?? [];
      around.forEach((dot, index) => place(dot, from, LINK_LENGTH * Math.sqrt(1 + index / 8)));
      queue.push(...around);
    }
  }
  spread(dots.filter(isPlaced));
  for (const dot of dots) {
    if (isPlaced(dot)) continue;
    place(dot, middle, LINK_LENGTH * Math.sqrt(turn));
    spread([dot]);
  }
}
