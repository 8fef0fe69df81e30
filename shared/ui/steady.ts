import { memo, type FunctionComponent } from 'react';

/** `memo`, but a generic component stays generic. */
export function steady<Component extends FunctionComponent<never>>(component: Component): Component {
  return memo(component) as unknown as Component;
}
