import { useMemo, type ReactNode } from 'react';
import { clause } from '../../query/escape';
import { toSearch } from '../../search/destinations';
import { useTenant } from '../tenant';
import { PivotsContext, type Pivots } from '../ValueMenu';

/** For a page with no search of its own: its values lead to Investigate. */
export function SearchPivots({ children }: { children: ReactNode }): ReactNode {
  const { navigate } = useTenant();
  const pivots = useMemo(
    (): Pivots => ({ searchEverywhere: (value) => navigate(toSearch(clause(undefined, value))) }),
    [navigate],
  );
  return <PivotsContext.Provider value={pivots}>{children}</PivotsContext.Provider>;
}
