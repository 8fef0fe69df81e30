/** `merlon.js`. It defines every element at once, and fetches a widget's code and first data side by side. */
import { emit } from '../shared/element/events';
import { startAhead, type FirstRequest } from '../shared/element/head-start';
import { registerElements, type Draw, type Drawing } from '../shared/element/register';
import { firstSearch } from './alerts/first-search';
import type * as Kit from './kit';
import { SHAPES } from './shapes.generated';

/** The build fills these in: the imports of the kit's files, its entry first, and those of each widget's. */
declare const KIT_FILES: () => [Promise<typeof Kit>, ...Promise<unknown>[]];
declare const WIDGET_FILES: Record<string, () => Promise<unknown>[]>;

const FIRST_REQUESTS: Record<string, FirstRequest> = { alerts: firstSearch };

/** With the kit here, drawing waits this many milliseconds for the widget's code and context, to do without a waiting sign. */
const LONGEST_WAIT = 50;

let draw: Draw | undefined;

const drawOnceLoaded: Draw = (name, container) => {
  if (draw) return draw(name, container);
  let drawing: Drawing | undefined;
  let waiting: Record<string, unknown> | undefined;
  // A moment later the element has its properties, and a framework has given the provider its own.
  const ahead = Promise.resolve()
    .then(() => startAhead(container.host, () => waiting ?? {}, FIRST_REQUESTS[name]))
    .catch(() => undefined);
  // After that, so that the token's request leaves first.
  const files = Promise.resolve().then(() => {
    const kit = Promise.all(KIT_FILES());
    void Promise.allSettled(WIDGET_FILES[name]?.() ?? []);
    return kit;
  });
  files.then(
    async ([kit]) => {
      const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT));
      await Promise.race([Promise.allSettled([ahead, kit.codeOf(name)]), patience]);
      draw = kit.draw;
      if (waiting) (drawing = draw(name, container)).show(waiting);
    },
    () => {
      const message = 'The code of this widget could not be loaded. Reload the page.';
      const notice = Object.assign(document.createElement('p'), { role: 'alert', textContent: message });
      notice.style.cssText =
        'all: initial; display: block; padding: 16px; background: Canvas; font: 13px system-ui';
      container.append(notice);
      emit(container.host, 'error', { kind: 'network', code: undefined, message });
    },
  );
  return {
    show(props) {
      waiting = props;
      drawing?.show(props);
    },
    remove() {
      waiting = undefined;
      if (drawing) drawing.remove();
      else container.replaceChildren();
    },
  };
};

registerElements(SHAPES, drawOnceLoaded);
