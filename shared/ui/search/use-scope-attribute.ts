import { useEffect, useRef } from 'react';
import type { SearchStore } from './store';

/** Shows another tab when the host page changes the element's `scope`. */
export function useScopeAttribute(store: SearchStore, scope: string): void {
  const shown = useRef(scope);
  useEffect(() => {
    if (scope !== shown.current) store.change({ scope, open: undefined });
    shown.current = scope;
  }, [scope, store]);
}
