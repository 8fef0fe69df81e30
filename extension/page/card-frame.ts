/** The card is a page of the extension in a frame, whose size never depends on the answer. */
import { addToOverlay } from './host';

const WIDTH = 412;
const HEIGHT = 600;
const LEAST_HEIGHT = 360;

let frame: HTMLIFrameElement | undefined;

export function hasRoomForCard(): boolean {
  return innerWidth >= WIDTH - 60 && innerHeight >= LEAST_HEIGHT;
}

export function isCardOpen(): boolean {
  return frame !== undefined;
}

export function closeCard(): void {
  frame?.remove();
  frame = undefined;
}

/** Without `beside`, it opens in the corner. One that was asked for takes the focus, and so stays until dismissed. */
export function openCard(url: string, ticket: string, beside: DOMRect | undefined, wasAsked = false): void {
  closeCard();
  const { clientWidth } = document.documentElement;
  const [above, below] = beside ? [beside.top, innerHeight - beside.bottom] : [0, innerHeight];
  const isAbove = below < HEIGHT - 120 && above > below;
  const height = Math.min(HEIGHT, Math.max(isAbove ? above : below, LEAST_HEIGHT));
  const width = Math.min(WIDTH, clientWidth);
  const left = Math.max(Math.min(beside ? beside.left - 16 : Infinity, clientWidth - width), 0);
  const top = Math.max(isAbove ? above - height : innerHeight - Math.max(below, height), 0);
  frame = Object.assign(document.createElement('iframe'), {
    src: `${url}?${isAbove ? 'above' : 'below'}#${ticket}`,
    title: 'Merlon',
    allow: 'clipboard-write',
    popover: 'manual',
  });
  frame.style.cssText = `position: fixed; inset: ${top}px auto auto ${left}px; width: ${width}px; height: ${height}px; margin: 0; padding: 0; border: 0; background: none; color-scheme: light`;
  addToOverlay(frame);
  frame.showPopover();
  if (wasAsked) frame.focus();
}
