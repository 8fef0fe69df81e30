/** Panning and zooming, by drag, wheel, pinch and command. */
import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomBehavior } from 'd3-zoom';
import { useLayoutEffect, useMemo, useState, type RefObject } from 'react';

export const MIN_ZOOM = 0.3;
const MAX_ZOOM = 2;

export interface View {
  x: number;
  y: number;
  k: number;
}

export interface Viewport {
  /** The view as it is now, which may be ahead of the last render. */
  current(): View & { width: number; height: number };
  show(view: View): void;
  zoomBy(factor: number): void;
}

function viewportOf(
  frame: RefObject<HTMLDivElement | null>,
  behaviour: ZoomBehavior<HTMLDivElement, unknown>,
): Viewport {
  const on = (act: (box: HTMLDivElement) => void): void => void (frame.current && act(frame.current));
  return {
    current() {
      const { x, y, k } = frame.current ? zoomTransform(frame.current) : zoomIdentity;
      return { x, y, k, width: frame.current?.clientWidth ?? 0, height: frame.current?.clientHeight ?? 0 };
    },
    show: ({ x, y, k }) =>
      on((box) => behaviour.transform(select(box), zoomIdentity.translate(x, y).scale(k))),
    zoomBy: (factor) => on((box) => behaviour.scaleBy(select(box), factor)),
  };
}

export function useViewport(
  frame: RefObject<HTMLDivElement | null>,
): [View & { width: number; height: number }, Viewport] {
  const [view, setView] = useState({ x: 0, y: 0, k: 1, width: 0, height: 0 });
  const [behaviour] = useState(() =>
    zoom<HTMLDivElement, unknown>().scaleExtent([MIN_ZOOM, MAX_ZOOM]).clickDistance(4),
  );

  const viewport = useMemo(() => viewportOf(frame, behaviour), [frame, behaviour]);

  useLayoutEffect(() => {
    const box = frame.current;
    if (!box) return;
    let pending = 0;
    behaviour.on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      setView((before) => ({ ...before, x, y, k }));
    });
    select(box).call(behaviour).on('dblclick.zoom', null);
    const measure = (): void => setView(viewport.current());
    // Laying out again inside the observer's own callback is reported as an error on the host page.
    const observer = new ResizeObserver(() => (pending = requestAnimationFrame(measure)));
    observer.observe(box);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(pending);
      select(box).on('.zoom', null);
    };
  }, [frame, behaviour, viewport]);

  return [view, viewport];
}
