import type { ElementType } from 'react';
import { EVENT_NAMES } from '../shared/element/events';

/** JSX has no types for these tags, and takes them as it would any component's name. */
export function elementOf(name: string): ElementType {
  return `merlon-${name}` as ElementType;
}

/** Gives the function that stops listening. */
export function onEveryEvent(
  target: EventTarget,
  listener: (event: CustomEvent<unknown>) => void,
): () => void {
  const controller = new AbortController();
  for (const name of EVENT_NAMES)
    target.addEventListener(`merlon-${name}`, listener as EventListener, controller);
  return () => controller.abort();
}
