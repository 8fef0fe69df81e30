import type { Point } from '../../../shared/tracer/graph';
import { linkCounts, type Drawing } from '../../../shared/tracer/grouping';
import type { Dot, Line } from './paint';

const LINK_LENGTH = 90;
const ROOMY_LINKS = 5;
const GOLDEN_ANGLE = 2.39996;

/** A busy node's links are longer, which leaves room for its neighbours' labels. */
export function linkLengths(links: Drawing['links']): (link: Drawing['links'][number]) => number {
  const counts = linkCounts(links);
  return ({ source, target }) =>
    LINK_LENGTH *
    Math.sqrt(Math.max(ROOMY_LINKS, counts.get(source) ?? 0, counts.get(target) ?? 0) / ROOMY_LINKS);
}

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
