/** A page that frames the card could fade or cover it, and lure a click onto Ban. Only Chromium can tell. */
import { MerlonError } from '../../shared/client/errors';

type Entry = IntersectionObserverEntry & { isVisible?: boolean };

let isInPlainSight = window === top;

/** Every change is confirmed in a dialog, so it is the open dialog that is watched. */
export function watchPlainSight(): void {
  const options = { trackVisibility: true, delay: 100 } as IntersectionObserverInit;
  const sight = new IntersectionObserver(
    (entries: Entry[]) => (isInPlainSight = entries.at(-1)?.isVisible ?? true),
    options,
  );
  new MutationObserver(() => {
    const dialog = document.querySelector('dialog[open]');
    isInPlainSight = false;
    sight.disconnect();
    if (dialog) sight.observe(dialog);
  }).observe(document.body, { subtree: true, attributeFilter: ['open'] });
}

export function checkPlainSight(): void {
  if (isInPlainSight) return;
  throw new MerlonError(
    'forbidden',
    'The page covers or alters this card, so nothing was changed. Use the toolbar button instead.',
  );
}
