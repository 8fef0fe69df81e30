/** The brand that the console wears: the open tenant's, or before that, the host name's. */
import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect, useLayoutEffect } from 'react';
import { getHostBrand, STANDARD_NAME, type Brand } from '../shared/api/branding';
import { useBrand } from '../shared/ui/brand';

import { useRequest } from '../shared/ui/request';

import { clientFor } from './session';

export const $brand = atom<Brand | undefined>();

/** Counts the saves made in this tab, after each of which the brand is read again. */
export const $brandChanges = atom(0);

const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
const STANDARD_ICON = icon?.href ?? '';

export function useProductName(): string {
  return useStore($brand)?.name ?? STANDARD_NAME;
}

/** While the next brand is on its way, the last one stays. */
export function useWearing(brand: Brand | undefined, isKnown: boolean): void {
  useLayoutEffect(() => {
    if (isKnown) $brand.set(brand);
  }, [brand, isKnown]);
}

/** Gives false until the answer is in. If it fails, the standard look serves. */
export function useHostBrand(isWanted: boolean): boolean {
  const { data, isLoading } = useRequest(
    [],
    isWanted
      ? (signal) => clientFor().call(getHostBrand, { query: { host: location.hostname } }, signal)
      : undefined,
  );
  useWearing(data?.brand, isWanted && !isLoading);
  return !isLoading;
}

export function useConsoleLook(): void {
  const brand = useStore($brand);
  const product = useProductName();
  useBrand(brand);
  useEffect(
    () => icon?.setAttribute('href', brand?.favicon_path ?? brand?.logo_path ?? STANDARD_ICON),
    [brand],
  );
  // Before any page's own effect, which gives a fuller title.
  useLayoutEffect(() => void (document.title = product), [product]);
}
