/** Every listener is added at once, so that an event that wakes a stopped worker is not lost. */
import { browser, type Browser } from '@wxt-dev/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { faultOf } from '../../shared/client/errors';
import { hashIn } from '../../shared/hashes/indicators';
import { isBad } from '../../shared/hashes/standing';
import { ignore, MAX_AUTOMATIC, onMessage, sendMessage } from '../protocol';
import { findingsIn } from '../tabs';
import { lookUpSelection, lookUpText, ticketFor } from '../worker/cards';
import { verdictsEverywhere } from '../worker/lookups';
import { service } from '../worker/service';
import { isAutomatic, registerPageScript } from '../worker/sites';

type Sender = Browser.runtime.MessageSender;

async function setUp(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: 'selection',
    title: browser.i18n.getMessage('lookUpSelection'),
    contexts: ['selection'],
  });
  const targetUrlPatterns = ['*://*/*alerts?*', '*://*/*triage?*'];
  browser.contextMenus.create({
    id: 'link',
    title: browser.i18n.getMessage('showAlert'),
    contexts: ['link'],
    targetUrlPatterns,
  });
  await registerPageScript();
}

async function countBad(tabId: number): Promise<void> {
  const bad = [...(await findingsIn(tabId)).values()].filter(
    (standing) => standing && isBad(standing),
  ).length;
  await browser.action.setBadgeBackgroundColor({ color: '#b3202c' });
  await browser.action.setBadgeText({ tabId, text: bad > 0 ? String(bad) : '' });
}

function answerPages(): void {
  onMessage('standings', async ({ data: { hashes, mayAsk }, sender }) => {
    const { origin, url } = sender as Sender;

    const wanted = hashes.slice(0, MAX_AUTOMATIC).filter((hash) => hashIn(hash) === hash);
    const verdicts = await verdictsEverywhere(wanted, mayAsk && (await isAutomatic(origin ?? url)));
    return Object.fromEntries(verdicts.map(({ hash, standing }) => [hash, standing]));
  });
  onMessage('ticket', ({ data }) => ticketFor(data));
  onMessage('cardOnTop', async ({ data, sender }) => {
    const tabId = (sender as Sender).tab?.id;
    if (tabId !== undefined) await sendMessage('showCard', data, { tabId, frameId: 0 }).catch(ignore);
  });
  onMessage('pageChanged', ({ sender }) => {
    const tabId = (sender as Sender).tab?.id;
    if (tabId !== undefined) countBad(tabId).catch(ignore);
  });
}

function answerOwnPages(): void {
  onMessage('service', async ({ data: { name, input }, sender }) => {
    try {
      if (!(sender as Sender).url?.startsWith(browser.runtime.getURL('/')) || !Object.hasOwn(service, name))
        throw new Error('Only the extension’s own pages may ask this.');
      const answer = Reflect.get(service, name) as (input: unknown, sender: Sender) => Promise<unknown>;
      return { value: await answer(input, sender as Sender) };
    } catch (error) {
      return { fault: faultOf(error) };
    }
  });
}

export default defineBackground(() => {
  answerPages();
  answerOwnPages();
  browser.runtime.onInstalled.addListener(() => void setUp());
  browser.runtime.onStartup.addListener(() => void setUp());
  browser.permissions.onAdded.addListener(() => void registerPageScript());
  browser.permissions.onRemoved.addListener(() => void registerPageScript());
  browser.contextMenus.onClicked.addListener(({ menuItemId, selectionText = '', linkUrl = '' }, tab) => {
    void lookUpText(menuItemId === 'link' ? linkUrl : selectionText, tab?.id);
  });
  browser.commands.onCommand.addListener((_, tab) => {
    if (tab?.id !== undefined) lookUpSelection(tab.id).catch(ignore);
  });
});
