import { createElement, lazy, type ComponentType } from 'react';
import { withWords } from './language';

/** React remembers a failed load for good. Each of these forgets one. */
const failures: (() => void)[] = [];

export function forgetFailedLoads(): void {
  for (const forget of failures.splice(0)) forget();
}

/** A component whose code loads when it is first drawn. Put it inside a `Boundary`. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  function fresh(): ComponentType<Props> {
    return lazy(async () => {
      try {
        return { default: await withWords(load()) };
      } catch (error) {
        failures.push(() => (current = fresh()));
        throw error;
      }
    });
  }
  let current = fresh();
  return (props) => createElement(current, props);
}
