import { useEffect, useRef, type RefObject } from 'react';
import { useTenant } from '../../shared/ui/tenant';

const MARK = 'data-merlon-print';
const HOST_TOKENS = ['accent', 'chart', 'font', 'radius'].map((name) => `--merlon-${name}`);

const ALONE = `
  @page { margin: 12mm }
  @media screen { [${MARK}] { display: none !important } }
  @media print {
    html, body { display: block !important; height: auto !important; margin: 0 !important; padding: 0 !important; overflow: visible !important; background: none !important }
    body > :not([${MARK}]) { display: none !important }
  }`;

/** A widget sits in boxes that clip it, so a light copy at the top of the page is printed. Gives the way back. */
function standAlone(sheet: HTMLElement, title: string): () => void {
  const frame = sheet.closest('[part=surface]')?.cloneNode() as HTMLElement;
  frame.dataset.theme = 'light';
  Object.assign(frame.style, { height: 'auto', background: 'none' });
  const computed = getComputedStyle(sheet);
  for (const name of HOST_TOKENS) frame.style.setProperty(name, computed.getPropertyValue(name));
  const copy = frame.appendChild(sheet.cloneNode(true) as HTMLElement);
  const logo = sheet.querySelector('canvas');
  if (logo?.width) copy.querySelector('canvas')?.getContext('2d')?.drawImage(logo, 0, 0);

  const holder = document.createElement('div');
  holder.toggleAttribute(MARK);
  holder.style.height = 'auto';
  const root = holder.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [...(sheet.getRootNode() as ShadowRoot).adoptedStyleSheets];
  root.append(frame);

  const rules = new CSSStyleSheet();
  rules.replaceSync(ALONE);
  const titleBefore = document.title;
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, rules];
  document.body.append(holder);
  // Browsers name the file after it.
  document.title = title;
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== rules);
    holder.remove();
    document.title = titleBefore;
  };
}

/** In the console, the browser's own command prints the report too. A host page's stays the host's. */
export function usePrinting(sheet: RefObject<HTMLElement | null>, title: string): () => void {
  const { isEmbedded } = useTenant();
  const wasAsked = useRef(false);
  useEffect(() => {
    const controller = new AbortController();
    let undo: (() => void) | undefined;
    function begin(): void {
      if (sheet.current && (wasAsked.current || !isEmbedded)) undo ??= standAlone(sheet.current, title);
    }
    function end(): void {
      undo?.();
      [undo, wasAsked.current] = [undefined, false];
    }
    window.addEventListener('beforeprint', begin, controller);
    window.addEventListener('afterprint', end, controller);
    return () => {
      controller.abort();
      end();
    };
  }, [sheet, title, isEmbedded]);
  return () => {
    wasAsked.current = true;
    window.print();
  };
}
