const focused = new WeakSet<Element>();

/** A `ref` for an element that should have the focus when it appears. `autoFocus` does nothing under Preact. */
export function takeFocus(element: HTMLElement | null): void {
  if (!element || focused.has(element)) return;
  focused.add(element);
  queueMicrotask(() => element.focus());
}
