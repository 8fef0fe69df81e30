/** The one node that is added to a page. Its shadow root is closed, so the page cannot see what it holds. */
const host = document.createElement('merlon-overlay');
const root = host.attachShadow({ mode: 'closed' });
host.style.cssText = 'all: initial !important; position: absolute !important; z-index: 2147483647 !important';

/** When the extension is updated, an open page keeps the marks of the script that it had before. */
export function removeOldOverlay(): void {
  document.querySelector(':root > merlon-overlay')?.remove();
}

export function addToOverlay(element: Element): void {
  if (!host.isConnected) document.documentElement.append(host);
  if (element.parentNode !== root) root.append(element);
}

export function overlayHasFocus(): boolean {
  return document.activeElement === host;
}

export function isOverlay(target: EventTarget | null): boolean {
  return target === host;
}
