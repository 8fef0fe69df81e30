/** What this area adds beside a hash, in whichever widget it appears. */
import type { ReactNode } from 'react';
import { OVERRIDE_LISTS } from '../../shared/api/reputation';
import { OverrideButton, OverrideItem } from '../../shared/ui/hashes/OverrideControls';

export function OverrideItems({ hash }: { hash: string }): ReactNode {
  return OVERRIDE_LISTS.map((list) => <OverrideItem key={list} {...{ hash, list }} />);
}

export function OverrideButtons({ hash }: { hash: string }): ReactNode {
  return OVERRIDE_LISTS.map((list) => <OverrideButton key={list} {...{ hash, list }} />);
}
