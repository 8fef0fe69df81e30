import { useMemo, type PointerEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, line, radius } from '../tokens';
import { NODE_HEIGHT, NODE_WIDTH, type Area, type Layout } from './layout';

const WIDTH = 132;
const HEIGHT = 80;

interface Props<Node> {
  label: string;
  layout: Layout<Node>;
  isFlagged: (node: Node) => boolean;
  seen: Area;
  /** Gives the point of the tree to bring to the middle. */
  onMove: (x: number, y: number) => void;
}

/** The whole tree at a glance. It is stretched to fit, since a tree can be thousands of times taller than wide. */
export function Minimap<Node>({ label, layout, isFlagged, seen, onMove }: Props<Node>): ReactNode {
  const [across, down] = [Math.min(WIDTH / layout.width, 0.15), Math.min(HEIGHT / layout.height, 0.15)];
  const [left, top] = [(WIDTH - layout.width * across) / 2, (HEIGHT - layout.height * down) / 2];

  const marks = useMemo(() => {
    const [width, height] = [Math.max(NODE_WIDTH * across, 2), Math.max(NODE_HEIGHT * down, 2)];
    // Thousands of nodes fall on the same few pixels.
    const [plain, flagged] = [new Set<number>(), new Set<number>()];
    for (const { node, x, y } of layout.byId.values()) {
      const pixel = Math.round(left + x * across) * (HEIGHT + 1) + Math.round(top + y * down);
      (isFlagged(node) ? flagged : plain).add(pixel);
    }
    const markAt = (pixel: number): string =>
      `M${Math.floor(pixel / (HEIGHT + 1))} ${pixel % (HEIGHT + 1)}h${width}v${height}h${-width}z`;
    return (
      <svg width={WIDTH} height={HEIGHT}>
        <path d={[...plain].map(markAt).join('')} style={{ fill: color.chart }} />
        <path d={[...flagged].map(markAt).join('')} style={{ fill: color.critical }} />
      </svg>
    );
  }, [layout, isFlagged, across, down, left, top]);

  function follow(event: PointerEvent): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = event.currentTarget.getBoundingClientRect();
    const clamp = (value: number, most: number): number => Math.min(Math.max(value, 0), most);
    onMove(
      clamp((event.clientX - box.left - left) / across, layout.width),
      clamp((event.clientY - box.top - top) / down, layout.height),
    );
  }

  const frame = {
    transform: `translate(${left + seen.left * across}px, ${top + seen.top * down}px)`,
    width: Math.max((seen.right - seen.left) * across, 4),
    height: Math.max((seen.bottom - seen.top) * down, 4),
  };
  return (
    <Box role="img" aria-label={label} onPointerDown={follow} onPointerMove={follow}>
      {marks}
      <Seen style={frame} />
    </Box>
  );
}

const Box = styled.div`
  position: absolute;
  inset: auto 8px 8px auto;
  box-sizing: content-box;
  width: ${WIDTH}px;
  height: ${HEIGHT}px;
  overflow: hidden;
  border: ${line};
  border-radius: ${radius.control};
  background: ${color.surface};
  cursor: move;
  touch-action: none;
`;

const Seen = styled.div`
  position: absolute;
  inset: 0 auto auto 0;
  border: 1px solid ${color.accent};
  will-change: transform;
`;
