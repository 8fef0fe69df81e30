import { useLayoutEffect, useState, type RefObject } from 'react';

/** Drawn beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 8;

/** The first and last of the rows to draw, where all have one height. */
export function useRowsInView(
  scroller: RefObject<HTMLElement | null>,
  rowHeight: number,
): { first: number; last: number } {
  const [[first, last], setSpan] = useState<[number, number]>([0, 0]);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    let frame = 0;
    const measureWith = (spare: number): void => {
      const from = Math.floor(box.scrollTop / rowHeight) - spare;
      const to = Math.floor((box.scrollTop + box.offsetHeight) / rowHeight) + spare;
      setSpan((span) => (span[0] === from && span[1] === to ? span : [from, to]));
    };
    const measure = (): void => measureWith(SPARE_ROWS);
    // The first paint has no spare rows. They follow in the next frame.
    measureWith(0);
    const observer = new ResizeObserver(() => (frame = requestAnimationFrame(measure)));
    observer.observe(box);
    box.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      box.removeEventListener('scroll', measure);
    };
  }, [scroller, rowHeight]);
  return { first, last };
}
