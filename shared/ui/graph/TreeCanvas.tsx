import { Crosshair, Map as MapIcon, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useStore } from '@nanostores/react';
import {
  useCallback,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import { defineMessages, useMessages } from '../catalogue';
import { IconButton } from '../controls';
import { useEvent } from '../hooks';
import { $preferences, prefer } from '../preferences';
import { color, line, radius } from '../tokens';
import { framing, isSameView, keeping, revealing } from './framing';
import { edgesIn, emptyLayout, layOut, nodesIn, type Branch, type Placed } from './layout';
import { Minimap } from './Minimap';
import { NodeCard, type Face } from './NodeCard';
import { MIN_ZOOM, useViewport, type View } from './use-viewport';

const messages = defineMessages('tree-canvas', {
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit to the frame',
  centre: 'Go to the selection',
  minimap: 'Minimap',
  overview: 'Map of the whole tree',
  keys: 'Arrow keys move to the parent, the children and the neighbours. Enter shows or hides children. Plus and minus zoom.',
});

const ZOOM_STEP = 1.3;
/** The least zoom at which names can still be read. */
const LEGIBLE_ZOOM = 0.8;
const OVERSCAN = 60;

interface Props<Node> {
  label: string;
  root: Node;
  currentId: string;
  faceOf: (node: Node) => Face;
  /** Marked in the minimap. */
  isFlagged: (node: Node) => boolean;
  matches?: ReadonlySet<string>;
  onSelect: (node: Node) => void;
  /** Enter, the node's own button, or a click on a node that stands for others. */
  onToggle: (node: Node) => void;
}

/** A tree that pans and zooms. It draws only the nodes in view, and is an ARIA tree for the keyboard. */
export function TreeCanvas<Node extends Branch<Node>>(props: Props<Node>): ReactNode {
  const { label, root, currentId, faceOf, isFlagged, matches } = props;
  const t = useMessages(messages);
  const hintId = useId();
  const frame = useRef<HTMLDivElement>(null);
  const [view, viewport] = useViewport(frame);
  const { minimap: hasMinimap = true } = useStore($preferences);
  // The frame is measured just after it appears. Waiting for that gives a large tree's layout a task of its own.
  const hasSize = view.width > 0;
  const layout = useMemo(() => (hasSize ? layOut(root) : emptyLayout<Node>()), [root, hasSize]);
  const current = layout.byId.get(currentId) ?? layout.byId.get(root.id);
  const shown = useRef<{ layout: typeof layout; current: Placed<Node> }>(undefined);
  /** The node that the person last acted on, which stays where it is when the tree changes around it. */
  const anchor = useRef<Placed<Node>>(undefined);
  const framed = useRef<View>(undefined);
  const wantsFocus = useRef(false);

  useLayoutEffect(() => {
    if (!current) return;
    const before = shown.current;
    shown.current = { layout, current };
    // A tree arrives in parts, and is framed anew for each until the person takes over.
    const isUntouched =
      !anchor.current &&
      before?.current.node.id === current.node.id &&
      isSameView(framed.current, viewport.current());
    if (!before || isUntouched) {
      return viewport.show((framed.current = framing(layout, current, viewport.current(), LEGIBLE_ZOOM)));
    }
    if (before.layout !== layout) {
      const held = [anchor.current, before.current].find(
        (placed) => placed && layout.byId.has(placed.node.id),
      );
      const [from, to] = [before.layout, layout].map(({ byId }) => byId.get(held?.node.id ?? ''));
      if (from && to) viewport.show(keeping(from, to, viewport.current()));
    }
    if (before.current.node.id !== current.node.id) viewport.show(revealing(current, viewport.current()));
    if (wantsFocus.current)
      frame.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [layout, current, viewport]);

  const act = (handler: (node: Node) => void, node: Node): void => {
    [anchor.current, wantsFocus.current] = [layout.byId.get(node.id), true];
    handler(node);
  };
  const onToggle = useEvent((node: Node) => act(props.onToggle, node));
  const onSelect = useEvent((node: Node) => act(props.onSelect, node));
  const onPick = useEvent((node: Node) => (faceOf(node).isStack ? onToggle : onSelect)(node));

  function onKeyDown(event: KeyboardEvent): void {
    if (!current || event.ctrlKey || event.metaKey || event.altKey) return;
    const { node, parent, children, depth, row } = current;
    const column = layout.columns[depth] ?? [];
    const moves: Record<string, Placed<Node> | undefined> = {
      ArrowLeft: parent,
      ArrowRight: children[0],
      ArrowUp: column[row - 1],
      ArrowDown: column[row + 1],
      k: column[row - 1],
      j: column[row + 1],
      Home: layout.columns[0]?.[0],
      End: column.at(-1),
    };
    const zoom = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }[event.key];
    const next = moves[event.key];
    const opensRight = event.key === 'ArrowRight' && faceOf(node).toggle?.isOpen === false;
    if (next) onSelect(next.node);
    else if (event.key === 'Enter' || event.key === ' ' || opensRight) onToggle(node);
    else if (zoom) viewport.zoomBy(zoom);
    else if (!(event.key in moves)) return;
    event.preventDefault();
  }

  const moveTo = useCallback(
    (x: number, y: number) => {
      const { k, width, height } = viewport.current();
      viewport.show({ k, x: width / 2 - x * k, y: height / 2 - y * k });
    },
    [viewport],
  );

  const { x, y, k, width, height } = view;
  const seen = { left: -x / k, top: -y / k, right: (width - x) / k, bottom: (height - y) / k };
  const area = {
    left: seen.left - OVERSCAN,
    top: seen.top - OVERSCAN,
    right: seen.right + OVERSCAN,
    bottom: seen.bottom + OVERSCAN,
  };
  // The current node stays drawn when it is panned away, or the focus would be lost with it.
  const drawn = [...new Set([...nodesIn(layout, area), ...(current ? [current] : [])])];
  const frameOn = (least: number): void =>
    current && viewport.show(framing(layout, current, viewport.current(), least));
  const tools = [
    [t.zoomIn, ZoomIn, () => viewport.zoomBy(ZOOM_STEP)],
    [t.zoomOut, ZoomOut, () => viewport.zoomBy(1 / ZOOM_STEP)],
    [t.fit, Maximize, () => frameOn(MIN_ZOOM)],
    [t.centre, Crosshair, () => frameOn(1)],
  ] as const;

  return (
    <Box part="tree">
      <Frame
        ref={frame}
        onKeyDown={onKeyDown}
        onBlur={({ relatedTarget }) =>
          relatedTarget && (wantsFocus.current &&= frame.current?.contains(relatedTarget) ?? false)
        }
      >
        <World style={{ transform: `translate(${x}px, ${y}px) scale(${k})` }}>
          <Edges aria-hidden>
            <path d={edgesIn(layout, area)} />
          </Edges>
          <div role="tree" aria-label={label} aria-describedby={hintId}>
            {drawn.map((placed) => (
              <NodeCard
                key={placed.node.id}
                {...{ faceOf, onPick, onToggle }}
                node={placed.node}
                x={placed.x}
                y={placed.y}
                level={placed.depth + 1}
                position={placed.index + 1}
                siblings={placed.parent?.children.length ?? 1}
                isCurrent={placed === current}
                isMatch={matches?.has(placed.node.id) ?? false}
              />
            ))}
          </div>
        </World>
      </Frame>
      <p id={hintId} hidden>
        {t.keys}
      </p>
      <Tools>
        {tools.map(([name, Icon, run]) => (
          <IconButton key={name} aria-label={name} title={name} onClick={run}>
            <Icon />
          </IconButton>
        ))}
        <IconButton
          aria-label={t.minimap}
          title={t.minimap}
          aria-pressed={hasMinimap}
          onClick={() => prefer({ minimap: !hasMinimap })}
        >
          <MapIcon />
        </IconButton>
      </Tools>
      {hasMinimap && hasSize && (
        <Minimap label={t.overview} {...{ layout, isFlagged, seen }} onMove={moveTo} />
      )}
    </Box>
  );
}

const Box = styled.div`
  position: relative;
  flex: 1;
  min-width: 0;
  min-height: 0;
  overflow: clip;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.surface};
`;

// `clip`, unlike `hidden`, cannot be scrolled by the browser to show a focused node.
const Frame = styled.div`
  position: absolute;
  inset: 0;
  overflow: clip;
  cursor: grab;
  touch-action: none;
  user-select: none;
`;

const World = styled.div`
  position: absolute;
  transform-origin: 0 0;
`;

const Edges = styled.svg`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: visible;
  fill: none;
  stroke: ${color.borderStrong};
`;

const Tools = styled.div`
  position: absolute;
  inset: auto auto 8px 8px;
  display: flex;
  border: ${line};
  border-radius: ${radius.control};
  background: ${color.surface};

  [aria-pressed='true'] {
    color: ${color.accent};
  }
`;
