import { useEffect, type RefObject } from 'react';

const focused = new WeakSet<Element>();

/** A `ref` for an element that should have the focus when it appears. `autoFocus` does nothing under Preact. */
export function takeFocus(element: HTMLElement | null): void {
  if (!element || focused.has(element)) return;
  focused.add(element);
  queueMicrotask(() => element.focus());
}

/**
 * When the focused control goes away, as a removed chip or a finished button does, the browser drops the focus
 * on the page and the widget's keys stop working. This gives it to `root` instead.
 */
export function useFocusKeeper(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const box = root.current;
    if (!box) return;
    const controller = new AbortController();
    let last: Element | undefined;
    const isGone = (element: Element): boolean => !element.isConnected || element.matches(':disabled');
    box.addEventListener(
      'focusin',
      ({ target }) => (last = target instanceof Element ? target : undefined),
      controller,
    );
    // A person who clicks elsewhere has left on purpose.
    document.addEventListener(
      'pointerdown',
      (event) => event.composedPath().includes(box) || (last = undefined),
      controller,
    );
    const observer = new MutationObserver(() => {
      if (!last || !isGone(last)) return;
      const isDropped =
        document.activeElement === document.body || (last.isConnected && last.matches(':focus'));
      last = undefined;
      if (isDropped) box.focus({ preventScroll: true });
    });
    observer.observe(box, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    return () => {
      controller.abort();
      observer.disconnect();
    };
  }, [root]);
}

/** After a refused submit: the keyboard goes to the first field at fault, and the first complaint comes into view. */
export function showFirstFault(form: HTMLElement | null): void {
  form?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  form?.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
}
