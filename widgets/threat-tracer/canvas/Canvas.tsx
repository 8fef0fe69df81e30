import { Maximize, Shuffle, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { NODE_TYPES, type Point } from '../../../shared/tracer/graph';
import type { Drawing } from '../../../shared/tracer/grouping';
import { useMessages } from '../../../shared/ui/catalogue';
import { IconButton } from '../../../shared/ui/controls';
import { useEvent } from '../../../shared/ui/hooks';
import { color, line, radius } from '../../../shared/ui/tokens';
import { NodeIcon, useItemName } from '../looks';
import { graphMessages } from '../messages';
import type { Editor } from '../use-graph';
import { Stage } from './stage';

const ZOOM_STEP = 1.4;
const SAVING_PAUSE = 500;

export interface CanvasProps {
  editor: Editor;
  drawing: Drawing;
  selected: string | undefined;
  matches: ReadonlySet<string> | undefined;
  onSelect: (id: string | undefined) => void;
  /** Hands over the way to take a picture, while there is one. */
  onStage: (stage: Pick<Stage, 'picture'> | undefined) => void;
  onDrawn: () => void;
}

type View = { pan: Point; zoom: number };

/** Saves the view once it rests, or when the canvas goes. */
function useViewSaving({ mayEdit, send, report }: Editor): (view: View) => void {
  const waiting = useRef<{ view: View; timer: ReturnType<typeof setTimeout> }>(undefined);
  const flush = useEvent((onFailure: (error: unknown) => void) => {
    const { view, timer } = waiting.current ?? {};
    clearTimeout(timer);
    waiting.current = undefined;
    if (view && mayEdit) send({ type: 'UPDATE_DISPLAY_PROPERTIES', ...view }).catch(onFailure);
  });
  useEffect(() => () => flush(() => undefined), [flush]);
  return useEvent((view: View) => {
    clearTimeout(waiting.current?.timer);
    waiting.current = { view, timer: setTimeout(() => flush(report), SAVING_PAUSE) };
  });
}

export function Canvas({ editor, drawing, selected, matches, ...props }: CanvasProps): ReactNode {
  const t = useMessages(graphMessages);
  const { graph, mayEdit, send, report } = editor;
  const ofItem = useItemName();
  const [frame, holder] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [stage, setStage] = useState<Stage>();
  const onView = useViewSaving(editor);
  const onPlace = useEvent((positions: Record<string, Point>, is_automatic: boolean) => {
    if (mayEdit) send({ type: 'UPDATE_DISPLAY_PROPERTIES', positions, is_automatic }).catch(report);
  });
  const [onSelect, onDrawn, onStage] = [
    useEvent(props.onSelect),
    useEvent(props.onDrawn),
    useEvent(props.onStage),
  ];

  const open = useEvent(() => {
    if (!frame.current || !holder.current) return undefined;
    const hooks = { onSelect, onPlace, onView, onDrawn };
    const opened = new Stage(holder.current, frame.current, graph.display_properties, hooks);
    const observer = new ResizeObserver(() => opened.resize());
    observer.observe(frame.current);
    setStage(opened);
    onStage(opened);
    return () => {
      observer.disconnect();
      onStage(undefined);
      opened.close();
    };
  });
  useEffect(() => open(), [open]);
  useEffect(
    () => stage?.show(drawing, graph, { ofItem, ofLink: ({ type }) => t[`out_${type}`] }),
    [stage, drawing, graph, ofItem, t],
  );
  useEffect(() => stage?.emphasise({ selected, matches }), [stage, selected, matches]);
  useEffect(() => (selected ? stage?.reveal(selected) : undefined), [stage, selected]);

  const present = new Set(drawing.items.map(({ type }) => type));
  const tools = [
    [t.zoomIn, ZoomIn, () => stage?.zoomBy(ZOOM_STEP)],
    [t.zoomOut, ZoomOut, () => stage?.zoomBy(1 / ZOOM_STEP)],
    [t.fit, Maximize, () => stage?.fit()],
    [t.arrange, Shuffle, () => stage?.arrange()],
  ] as const;
  return (
    <Frame ref={frame} onTransitionEnd={() => stage?.restyle()}>
      <Holder ref={holder} role="img" aria-label={t.canvasLabel} />
      <Tools>
        {tools.map(([label, Icon, onClick]) => (
          <IconButton key={label} aria-label={label} title={label} onClick={onClick}>
            <Icon />
          </IconButton>
        ))}
      </Tools>
      <Legend aria-label={t.legend}>
        {NODE_TYPES.map((type) => (
          <li key={type} style={{ display: present.has(type) ? 'flex' : 'none' }}>
            <NodeIcon type={type} nodes={[]} />
            {t[type]}
          </li>
        ))}
      </Legend>
    </Frame>
  );
}

// The transition is how the canvas hears that the theme or the brand has changed.
const Frame = styled.div`
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden;
  color: ${color.accent};
  transition: color 1ms;
`;

const Holder = styled.div`
  position: absolute;
  inset: 0;

  canvas {
    display: block;
    cursor: grab;
    user-select: none;
  }
  canvas.clickable {
    cursor: pointer;
  }
`;

const Tools = styled.div`
  position: absolute;
  inset: 8px 8px auto auto;
  display: grid;
  border: ${line};
  border-radius: ${radius.control};
  background: ${color.surface};
`;

const Legend = styled.ul`
  position: absolute;
  inset: auto auto 0 0;
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
  padding: 4px 12px 8px;
  background: ${color.surface};
  color: ${color.muted};
  font-size: 12px;
  pointer-events: none;

  li {
    align-items: center;
    gap: 4px;
  }
`;
