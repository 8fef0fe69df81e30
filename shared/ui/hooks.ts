import { useCallback, useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** A function that never changes, and always runs the newest `callback`. It is not for use while rendering. */
export function useEvent<Args extends unknown[], T>(callback: (...args: Args) => T): (...args: Args) => T {
  const latest = useRef(callback);
  useLayoutEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args) => latest.current(...args), []);
}

/** A widget follows its container, not the window. */
export function useWidth(element: RefObject<HTMLElement | null>): number {
  return useMeasuredWidth(element) ?? 0;
}

/** It is not known in the first render, which is never painted. */
export function useMeasuredWidth(element: RefObject<HTMLElement | null>): number | undefined {
  const [width, setWidth] = useState<number>();
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    let frame = 0;
    const measure = (): void => setWidth(box.clientWidth);
    // Laying out again inside the observer's own callback is reported as an error on the host page.
    const observer = new ResizeObserver(() => (frame = requestAnimationFrame(measure)));
    observer.observe(box);
    measure();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [element]);
  return width;
}

/** Someone stepping through a list or a tree should not spend the vendor's rate limit on what they only pass. */
export const PASSING_TIME = 200;

/** The value, once it has stopped changing for `delay` milliseconds. */
export function useSettled<T>(value: T, delay: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delay);
    return () => clearTimeout(timer);
  }, [value, delay]);
  return settled;
}

/** Whether the component has been drawn for longer than someone passing would see it. */
export function useHasStayed(): boolean {
  const [hasStayed, setStayed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setStayed(true), PASSING_TIME);
    return () => clearTimeout(timer);
  }, []);
  return hasStayed;
}

/** Gives a signal that aborts when the component leaves the page. */
export function useLifetime(): () => AbortSignal {
  const [controller] = useState(() => new AbortController());
  useEffect(() => () => controller.abort(), [controller]);
  return useCallback(() => controller.signal, [controller]);
}

/** Has the browser ask before the page is left with something typed and unsaved. */
export function useUnsavedWarning(hasEdits: boolean): void {
  useEffect(() => {
    if (!hasEdits) return;
    const controller = new AbortController();
    window.addEventListener('beforeunload', (event) => event.preventDefault(), controller);
    return () => controller.abort();
  }, [hasEdits]);
}
