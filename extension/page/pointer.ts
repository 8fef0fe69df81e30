/** Opens a card when the person's own pointer rests on a mark. Events that a page makes up are ignored. */
import { alertIdIn, type Indicator } from '../../shared/hashes/indicators';
import { closeCard, isCardOpen } from './card-frame';
import { isOverlay, overlayHasFocus } from './host';
import type { Placed } from './painter';

const DWELL = 350;

export interface Pointed {
  indicator: Indicator;
  box: DOMRect;
}

interface Page {
  placed(): Placed[];
  open(pointed: Pointed): void;
  meet(root: ShadowRoot): void;
}

export function followPointer(page: Page): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [under, shown]: (string | undefined)[] = [];

  function pointedAt(event: MouseEvent): Pointed | undefined {
    const { clientX: x, clientY: y } = event;
    const hit = page
      .placed()
      .find(({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
    if (hit) return { indicator: { kind: hit.mark.kind, value: hit.mark.value }, box: hit.box };
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const value = link && alertIdIn(link.href);
    return value ? { indicator: { kind: 'alert', value }, box: link.getBoundingClientRect() } : undefined;
  }

  function rest(): void {
    clearTimeout(timer);
    under = undefined;
  }

  function on<Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ): void {
    addEventListener(name, (event) => event.isTrusted && listener(event), { capture: true, passive: true });
  }

  on('mousemove', (event) => {
    // A button is down while the person selects text.
    if (event.buttons || isOverlay(event.target)) return rest();
    const pointed = pointedAt(event);
    const value = pointed?.indicator.value ?? '';
    if (value === under) return;
    rest();
    under = value;
    if (overlayHasFocus() || (isCardOpen() && value === shown)) return;
    timer = setTimeout(() => {
      if (overlayHasFocus()) return;
      shown = value;
      if (pointed) page.open(pointed);
      else closeCard();
    }, DWELL);
  });
  on('mouseover', (event) => {
    if (isOverlay(event.target)) rest();
    for (const node of event.composedPath()) if (node instanceof ShadowRoot) page.meet(node);
  });
  on('mouseout', ({ relatedTarget }) => (!relatedTarget || isOverlay(relatedTarget)) && rest());
  on('mousedown', () => {
    rest();
    closeCard();
  });
  on('keydown', ({ key }) => key === 'Escape' && closeCard());
}
