import { createContext, useContext, useMemo } from 'react';
import { readComposition, UNCOMPOSED, type Composition } from './composition';

export const CompositionContext = createContext(UNCOMPOSED);

/** Counts the host page's calls of `refresh()`. */
export const RefreshContext = createContext(0);

export function useCompositionFrom({
  filter,
  columns,
  hide,
  pivots,
  hostActions,
}: Record<string, unknown>): Composition | string {
  return useMemo(
    () => readComposition({ filter, columns, hide, pivots, hostActions }),
    [filter, columns, hide, pivots, hostActions],
  );
}

export function useComposition(): Composition {
  return useContext(CompositionContext);
}
