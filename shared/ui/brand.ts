import { createContext, useContext, useLayoutEffect } from 'react';
import type { Brand } from '../api/branding';

export type Worn = Pick<Brand, 'name' | 'tokens'> | undefined;

/** Puts a brand on the nearest `Surface`. */
export const BrandContext = createContext<((brand: Worn) => void) | undefined>(undefined);

export function useBrand(brand: Worn): void {
  const wear = useContext(BrandContext);
  useLayoutEffect(() => {
    wear?.(brand);
    return () => wear?.(undefined);
  }, [wear, brand]);
}
