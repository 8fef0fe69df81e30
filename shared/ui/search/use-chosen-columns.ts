import { useEffect, useMemo } from 'react';
import { MerlonError } from '../../client/errors';
import { useComposition } from '../../element/use-composition';
import { useMessages } from '../catalogue';
import { useEvent } from '../hooks';
import type { Column } from '../table/columns';
import { useTenant } from '../tenant';
import { searchMessages } from './messages';

/** The host page's choice of columns, in its order. The first column names the row, so it always stays. */
export function useChosenColumns<Row>(all: Column<Row>[]): Column<Row>[] | undefined {
  const t = useMessages(searchMessages);
  const { reportError } = useTenant();
  const { columns: ids } = useComposition();

  // Other tabs and groupings have other columns, so only the view that the choice first meets is held to it.
  const check = useEvent(() => {
    const known = all.map(({ id }) => id);
    const id = ids.find((wanted) => !known.includes(wanted));
    if (id) reportError(new MerlonError('config', t.noSuchColumn({ id, known: known.join(', ') })));
  });
  const choice = ids.join();
  useEffect(check, [choice, check]);

  return useMemo(() => {
    const chosen = ids.flatMap((wanted) => all.filter(({ id }) => id === wanted));
    return chosen.length > 0 ? [...new Set([...all.slice(0, 1), ...chosen])] : undefined;
  }, [all, ids]);
}
