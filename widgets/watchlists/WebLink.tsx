import type { ReactNode } from 'react';
import { visible, webAddress } from '../../shared/ui/text';

/** Feeds are other people's text, so only an http or https address becomes a link. */
export function WebLink({ address }: { address: string }): ReactNode {
  if (!webAddress(address)) return visible(address);
  return (
    <a href={address} target="_blank" rel="noreferrer">
      {visible(address)}
    </a>
  );
}
