import { autoUpdate, computePosition, flip, offset, shift, type Placement } from '@floating-ui/dom';

/** Keeps `floating` beside `reference`, and inside the window, until abort. */
export function keepBeside(
  reference: HTMLElement,
  placement: Placement,
  floating: HTMLElement,
  moveTo: (x: number, y: number) => void,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const middleware = [offset(4), flip(), shift({ padding: 8, crossAxis: true })];
  const stop = autoUpdate(reference, floating, () => {
    void computePosition(reference, floating, { placement, middleware, strategy: 'fixed' }).then(({ x, y }) =>
      moveTo(x, y),
    );
  });
  signal.addEventListener('abort', stop);
}
