import { useState, type ReactNode } from 'react';
import { useEvent, useLifetime } from '../../shared/ui/hooks';
import { startingState } from '../../shared/ui/search/starting-state';
import { SearchStore } from '../../shared/ui/search/store';
import { useTenant } from '../../shared/ui/tenant';
import { AlertPanel } from './panel/AlertPanel';
import { Pending } from './Pending';
import { AlertsContext, createAlertsStore, SEARCH_OPTIONS } from './store';

/** The alert panel, for another area's page. There is no list beside it, so what would search one leads to the list. */
export function AlertDetails({ alertId }: { alertId: string }): ReactNode {
  const { actor, instance, now, navigate } = useTenant();
  const lifetime = useLifetime();
  const onChange = useEvent((state: object) => navigate({ page: 'alerts', state }));
  const [store] = useState(() => {
    const defaults = (): ReturnType<typeof startingState> => startingState(SEARCH_OPTIONS, {});
    const search = new SearchStore({
      ...SEARCH_OPTIONS,
      instance,
      now,
      onChange,
      defaults,
      initial: undefined,
    });
    return { ...createAlertsStore(search, `${actor.id} ${instance}`, lifetime), isAlone: true };
  });
  return (
    <AlertsContext.Provider value={store}>
      <AlertPanel id={alertId} row={undefined} page={undefined} />
      <Pending store={store} />
    </AlertsContext.Provider>
  );
}
