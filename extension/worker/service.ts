/** All that the extension's own pages may ask of the worker. No answer holds a key. */
import { browser, type Browser } from '@wxt-dev/browser';
import pLimit from 'p-limit';
import { callId, type Call, type Input, type Shape } from '../../shared/api/call';
import { addOverride, deleteOverrides } from '../../shared/api/reputation';
import { MerlonError } from '../../shared/client/errors';
import type { Indicator } from '../../shared/hashes/indicators';
import { findMentions } from '../../shared/hashes/mentions';
import { ignore, sendMessage } from '../protocol';
import { refreshTabs } from '../tabs';
import { forget } from './cache';
import { noteLookup, recentLookups, redeem } from './cards';
import { checkPost } from './check';
import {
  changeConnections,
  clientOf,
  connectionFrom,
  connections,
  withTenants,
  type Connection,
  type Draft,
  type Keyed,
} from './connections';
import { patience, reportAt, TENANTS_AT_ONCE, verdictsAt, verdictsEverywhere } from './lookups';
import { accessAt, factsOf, postNamed, posts, postsOf } from './posts';
import { setSite, sites, type SiteMode } from './sites';

const WRITES: Call[] = [addOverride, deleteOverrides];

async function edit(change: (held: Keyed[]) => Keyed[]): Promise<void> {
  await changeConnections(change);
  await forget('answer');
  await forget('facts');
  await refreshTabs(true);
}

function store(connection: Keyed): Promise<void> {
  return edit((held) =>
    held.some(({ id }) => id === connection.id)
      ? held.map((other) => (other.id === connection.id ? connection : other))
      : [...held, connection],
  );
}

const TELLING_DELAY = 200;
let tellingTimer: ReturnType<typeof setTimeout> | undefined;

/** Pages can now mark what has just been cached. Many tenants answer one card, and pages are told once. */
async function telling<T>(answer: Promise<T>): Promise<T> {
  const value = await answer;
  clearTimeout(tellingTimer);
  tellingTimer = setTimeout(() => void refreshTabs(false), TELLING_DELAY);
  return value;
}

export const service = {
  connections: async (): Promise<Connection[]> =>
    (await connections()).map(({ id, name, kind, url, tenants }) => ({ id, name, kind, url, tenants })),

  async saveConnection(draft: Draft): Promise<string> {
    const connection = await connectionFrom(draft, patience());
    await store(connection);
    return connection.id;
  },

  removeConnection: (id: string): Promise<void> => edit((held) => held.filter((other) => other.id !== id)),

  setTenant: ({ id, org, isOn }: { id: string; org: string; isOn: boolean }): Promise<void> =>
    edit((held) =>
      held.map((one) =>
        one.id === id
          ? {
              ...one,
              tenants: one.tenants.map((tenant) => (tenant.org_key === org ? { ...tenant, isOn } : tenant)),
            }
          : one,
      ),
    ),

  /** It also learns of tenants that were added or taken away. */
  async testConnection(id: string): Promise<Awaited<ReturnType<typeof checkPost>>[]> {
    const held = (await connections()).find((other) => other.id === id);
    if (!held) return [];
    const connection = await withTenants(held, patience());
    await store(connection);
    const limit = pLimit(TENANTS_AT_ONCE);
    return Promise.all(postsOf(connection).map((post) => limit(() => checkPost(post, patience()))));
  },

  sites,

  async setSite({ site, mode }: { site: string; mode?: SiteMode }): Promise<void> {
    await setSite(site, mode);
    await refreshTabs(true);
  },

  posts: async (): Promise<{ key: string; name: string }[]> =>
    (await posts()).map(({ key, tenant }) => ({ key, name: tenant.name })),
  facts: async (key: string): ReturnType<typeof factsOf> => factsOf(await postNamed(key), patience()),
  verdictsAt: async ({ key, hashes }: { key: string; hashes: string[] }): ReturnType<typeof verdictsAt> =>
    telling(verdictsAt(await postNamed(key), hashes)),
  report: async ({ key, hash }: { key: string; hash: string }): ReturnType<typeof reportAt> =>
    telling(reportAt(await postNamed(key), hash)),
  verdicts: ({
    hashes,
    mayAsk,
  }: {
    hashes: string[];
    mayAsk: boolean;
  }): ReturnType<typeof verdictsEverywhere> => telling(verdictsEverywhere(hashes, mayAsk)),

  async mentions({ key, indicator }: { key: string; indicator: Indicator }): ReturnType<typeof findMentions> {
    const signal = patience();
    return findMentions(await accessAt(await postNamed(key), signal), indicator, signal);
  },

  async write({ key, id, input }: { key: string; id: string; input: Input<Shape> }): Promise<unknown> {
    const call = WRITES.find((candidate) => callId(candidate) === id);
    if (!call) throw new MerlonError('forbidden', 'The extension does not make this call.');
    const { connection, tenant } = await postNamed(key);
    try {
      return await clientOf(connection, tenant).call(call, input, patience());
    } finally {
      // Even a failure may have changed something, or have been caused by an answer that is out of date.
      await forget(`answer ${key} `);
      await refreshTabs(true);
    }
  },

  redeem,
  noteLookup,
  recentLookups,
  clearRecent: (): Promise<void> => browser.storage.session.remove('recent'),
  openOptions: (): Promise<void> => browser.runtime.openOptionsPage(),
  closeCard: async (_: undefined, { tab }: Browser.runtime.MessageSender): Promise<void> => {
    if (tab?.id !== undefined) await sendMessage('closeCard', undefined, tab.id).catch(ignore);
  },
};

export type Service = typeof service;
