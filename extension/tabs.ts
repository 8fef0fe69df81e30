/** Reaching into a tab, for the worker and the popup. */
import { browser } from '@wxt-dev/browser';
import type { Standing } from '../shared/hashes/standing';
import { ignore, sendMessage } from './protocol';

export const PAGE_FILES = { js: ['page.js'], css: ['highlight.css'] };

type Found = [hash: string, standing: Standing | null];

declare global {
  /** Set by the page's script, in a world that the page cannot see. It waits until the page has been read. */
  var merlonFindings: (() => Promise<Found[]>) | undefined;
}

/** It rejects on pages that no extension may touch, and where the person has given no access. */
export async function enter(tabId: number): Promise<void> {
  const target = { tabId, allFrames: true };
  const present = await browser.scripting.executeScript({
    target,
    func: () => globalThis.merlonFindings !== undefined,
  });
  const frameIds = present.flatMap(({ frameId, result }) => (result ? [] : frameId));
  if (frameIds.length === 0) return;
  await browser.scripting.insertCSS({ target: { tabId, frameIds }, files: PAGE_FILES.css });
  await browser.scripting.executeScript({ target: { tabId, frameIds }, files: PAGE_FILES.js });
}

/** The hashes of all frames, each once. */
export async function findingsIn(tabId: number): Promise<Map<string, Standing | null>> {
  const frames = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: () => globalThis.merlonFindings?.(),
  });
  const found = new Map<string, Standing | null>();
  for (const [hash, standing] of frames.flatMap(({ result }) => result ?? []))
    found.set(hash, standing ?? found.get(hash) ?? null);
  return found;
}

export async function refreshTabs(isStale: boolean): Promise<void> {
  for (const { id } of await browser.tabs.query({}))
    if (id !== undefined) sendMessage('refresh', { isStale }, id).catch(ignore);
}

/** Match patterns cannot name a port in every browser, so access is by scheme and host. */
export function siteOf(address: string | undefined): string | undefined {
  if (!address || !/^https?:\/\//i.test(address) || !URL.canParse(address)) return undefined;
  const { protocol, hostname } = new URL(address);
  return `${protocol}//${hostname}`;
}

export function typedSite(typed: string): string | undefined {
  const site = siteOf(typed.includes('://') ? typed.trim() : `https://${typed.trim()}`);
  return site && !/[*%]/.test(site) ? site : undefined;
}

export const ALL_SITES = '*';

export function patternsOf(site: string): string[] {
  return site === ALL_SITES ? ['http://*/*', 'https://*/*'] : [`${site}/*`];
}
