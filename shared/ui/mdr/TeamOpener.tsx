import type { ComponentProps, ReactNode } from 'react';
import { Opener } from '../changes';
import { Handed, useTeam } from './desk';

/** An `Opener` whose dialog knows the team. */
export function TeamOpener({ dialog, ...rest }: ComponentProps<typeof Opener>): ReactNode {
  return <Opener {...rest} dialog={<Handed team={useTeam()}>{dialog}</Handed>} />;
}
