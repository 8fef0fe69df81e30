/** Opening a card, and remembering what was looked up. */
import { browser } from '@wxt-dev/browser';
import { indicatorOf, type Indicator } from '../../shared/hashes/indicators';
import { MINUTE } from '../../shared/time/relative';
import { sendMessage } from '../protocol';
import { enter } from '../tabs';
import { keeper, recall } from './cache';

const RECENT = 15;

export async function ticketFor(indicator: Indicator): Promise<string> {
  const ticket = crypto.randomUUID();
  await keeper()([[`ticket ${ticket}`, indicator]], Date.now() + MINUTE);
  return ticket;
}

export async function redeem(ticket: string): Promise<Indicator | undefined> {
  const [indicator] = await recall<Indicator>([`ticket ${ticket}`]);
  await keeper()([[`ticket ${ticket}`, null]], 0);
  return indicator;
}

export async function recentLookups(): Promise<Indicator[]> {
  const { recent = [] } = await browser.storage.session.get<{ recent?: Indicator[] }>('recent');
  return recent;
}

export async function noteLookup(indicator: Indicator): Promise<void> {
  const others = (await recentLookups()).filter(({ value }) => value !== indicator.value);
  await browser.storage.session.set({ recent: [indicator, ...others].slice(0, RECENT) });
}

/** On a page that no extension may touch, such as a PDF, the card gets a window of its own. */
export async function lookUpText(text: string, tabId: number | undefined): Promise<void> {
  const indicator = indicatorOf(text);
  if (!indicator) return;
  const ticket = await ticketFor(indicator);
  try {
    if (tabId === undefined) throw new Error('There is no tab.');
    await enter(tabId);
    if (!(await sendMessage('showCard', ticket, { tabId, frameId: 0 })))
      throw new Error('The page has no room.');
  } catch {
    await browser.windows.create({
      url: browser.runtime.getURL(`/card.html#${ticket}`),
      type: 'popup',
      width: 440,
      height: 640,
    });
  }
}

export async function lookUpSelection(tabId: number): Promise<void> {
  const frames = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: () => (document.hasFocus() ? String(getSelection()) : ''),
  });
  const selected = frames.map(({ result }) => result?.trim()).findLast(Boolean);
  await (selected ? lookUpText(selected, tabId) : enter(tabId));
}
