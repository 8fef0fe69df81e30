import type { ComponentType, ReactNode } from 'react';
import type { Contribution, SlotProps } from '../element/slots';
import { onDemand } from './lazy';
import { Boundary } from './States';
import { useTenant } from './tenant';

const components = new WeakMap<Contribution, unknown>();

function componentOf<Props extends object>(contribution: Contribution): ComponentType<Props> {
  if (!components.has(contribution)) {
    components.set(contribution, onDemand(contribution.load as () => Promise<ComponentType<object>>));
  }
  return components.get(contribution) as ComponentType<Props>;
}

/** Draws whatever other areas put in a slot, as far as the person is permitted. */
export function Slot<Name extends keyof SlotProps>({
  name,
  props,
}: {
  name: Name;
  props: SlotProps[Name];
}): ReactNode {
  const { contributions, rights } = useTenant();
  return contributions
    .filter(({ slot, permission }) => slot === name && rights.permissions.includes(permission))
    .map((contribution, index) => {
      const Contributed = componentOf<SlotProps[Name]>(contribution);
      return (
        <Boundary key={index}>
          <Contributed {...props} />
        </Boundary>
      );
    });
}
