import { lazy, type ComponentType } from 'react';

/** A component whose code loads when it is first drawn. Put it inside a `Boundary`. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => ({ default: await load() }));
}
