import type { ReactNode } from 'react';
import { toBinary } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { MenuItem } from '../../shared/ui/Menu';
import { useTenant } from '../../shared/ui/tenant';
import { binaryMessages } from './messages';

/** What this area adds to the value menu of a hash, in whichever widget it appears. */
export function OpenDetailsItem({ hash }: { hash: string }): ReactNode {
  const { navigate } = useTenant();
  return <MenuItem onSelect={() => navigate(toBinary(hash))}>{useMessages(binaryMessages).open}</MenuItem>;
}
