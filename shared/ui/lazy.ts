import { lazy, type ComponentType } from 'react';
import { withWords } from './language';

/** A component whose code loads when it is first drawn. Put it inside a `Boundary`. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => ({ default: await withWords(load()) }));
}
