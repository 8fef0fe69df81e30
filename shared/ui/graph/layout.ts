/** Places a tree from left to right. */
import { hierarchy, tree } from 'd3-hierarchy';

export const NODE_WIDTH = 172;
export const NODE_HEIGHT = 44;
const COLUMN_STEP = NODE_WIDTH + 40;
const ROW_STEP = NODE_HEIGHT + 8;

export interface Branch<Node> {
  id: string;
  children: Node[];
}

export interface Placed<Node> {
  node: Node;
  /** Its top left corner. */
  x: number;
  y: number;
  depth: number;
  parent: Placed<Node> | undefined;
  children: Placed<Node>[];
  /** Its place among its siblings, and in its column. */
  index: number;
  row: number;
}

export interface Layout<Node> {
  byId: Map<string, Placed<Node>>;
  /** By depth, each from the top down. */
  columns: Placed<Node>[][];
  width: number;
  height: number;
}

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function emptyLayout<Node>(): Layout<Node> {
  return { byId: new Map(), columns: [], width: 0, height: 0 };
}

export function layOut<Node extends Branch<Node>>(root: Node): Layout<Node> {
  const points = tree<Node>()
    .nodeSize([ROW_STEP, COLUMN_STEP])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.25))(hierarchy(root, ({ children }) => children))
    .descendants();
  const top = points.reduce((least, { x }) => Math.min(least, x), 0);
  const layout = emptyLayout<Node>();
  for (const { data: node, x: across, y: x, depth, parent: above } of points) {
    const parent = above ? layout.byId.get(above.data.id) : undefined;
    const column = (layout.columns[depth] ??= []);
    const index = parent?.children.length ?? 0;
    const placed = { node, x, y: across - top, depth, parent, children: [], index, row: column.length };
    parent?.children.push(placed);
    column.push(placed);
    layout.byId.set(node.id, placed);
    layout.width = Math.max(layout.width, x + NODE_WIDTH);
    layout.height = Math.max(layout.height, placed.y + NODE_HEIGHT);
  }
  return layout;
}

function columnsIn<Node>({ columns }: Layout<Node>, { left, right }: Area): Placed<Node>[][] {
  return columns.slice(
    Math.max(Math.floor(left / COLUMN_STEP), 0),
    Math.max(Math.ceil(right / COLUMN_STEP), 0),
  );
}

export function nodesIn<Node>(layout: Layout<Node>, area: Area): Placed<Node>[] {
  return columnsIn(layout, area).flatMap((column) =>
    column.filter(({ y }) => y + NODE_HEIGHT >= area.top && y <= area.bottom),
  );
}

/** The lines that cross the area, as one path. A trunk is cut to the area, since it can be as long as the tree. */
export function edgesIn<Node>(layout: Layout<Node>, area: Area): string {
  const middle = NODE_HEIGHT / 2;
  const within = (y: number): number => Math.min(Math.max(y + middle, area.top), area.bottom);
  const parts: string[] = [];
  for (const { x, y, children } of columnsIn(layout, area).flat()) {
    const [first, last] = [children[0], children.at(-1)];
    if (!first || !last || last.y + middle < area.top || first.y > area.bottom) continue;
    const trunk = (x + NODE_WIDTH + first.x) / 2;
    parts.push(`M${x + NODE_WIDTH} ${y + middle}H${trunk}M${trunk} ${within(first.y)}V${within(last.y)}`);
    for (const child of children) {
      if (within(child.y) === child.y + middle) parts.push(`M${trunk} ${child.y + middle}H${child.x}`);
    }
  }
  return parts.join('');
}
