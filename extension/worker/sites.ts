/** The sites whose pages are read as they load, and those on which hashes are looked up unasked. */
import { browser } from '@wxt-dev/browser';
import { get, update } from 'idb-keyval';
import pLimit from 'p-limit';
import { ALL_SITES, PAGE_FILES, patternsOf, siteOf } from '../tabs';

/** `off` is stored only as an exception to all sites. */
export type SiteMode = 'off' | 'mark' | 'automatic';
export type Sites = Record<string, SiteMode>;

const inTurn = pLimit(1);

/** Only those to which the browser still gives access. */
export async function sites(): Promise<Sites> {
  const entries = Object.entries((await get<Sites>('sites')) ?? {});
  const granted = await Promise.all(
    entries.map(([site]) => browser.permissions.contains({ origins: patternsOf(site) })),
  );
  return Object.fromEntries(entries.filter((_, index) => granted[index]));
}

export async function isAutomatic(address: string | undefined): Promise<boolean> {
  const [held, site] = [await sites(), siteOf(address)];
  return site !== undefined && (held[site] ?? held[ALL_SITES]) === 'automatic';
}

function isSame(held: string[] = [], wanted: string[]): boolean {
  return held.toSorted().join() === wanted.toSorted().join();
}

export function registerPageScript(): Promise<void> {
  return inTurn(async () => {
    const held = Object.entries(await sites());
    const where = (isOff: boolean): string[] =>
      held.flatMap(([site, mode]) => ((mode === 'off') === isOff ? patternsOf(site) : []));
    const [matches, excludeMatches] = [where(false), where(true)];
    const [current] = await browser.scripting.getRegisteredContentScripts();
    // Registering again leaves a gap, in which a page would load unread.
    if (isSame(current?.matches, matches) && isSame(current?.excludeMatches, excludeMatches)) return;
    await browser.scripting.unregisterContentScripts();
    if (matches.length === 0) return;
    await browser.scripting.registerContentScripts([
      { id: 'page', ...PAGE_FILES, matches, excludeMatches, allFrames: true, matchOriginAsFallback: true },
    ]);
  });
}

export async function setSite(site: string, mode: SiteMode | undefined): Promise<void> {
  await update<Sites>('sites', (held = {}) => {
    const others = Object.fromEntries(Object.entries(held).filter(([name]) => name !== site));
    return mode ? { ...others, [site]: mode } : others;
  });
  await registerPageScript();
}
