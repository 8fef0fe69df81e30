import { callId } from '../../shared/api/call';
import type { Client } from '../../shared/client/client';
import { consoleAddress, type Destination } from '../../shared/search/address';
import type { TenantBasics } from '../../shared/ui/tenant';
import type { Lookout } from '../../widgets/hash/lookout';
import { ignore } from '../protocol';
import { ask } from './ask';
import { checkPlainSight } from './plain-sight';

async function basicsOf(key: string): Promise<TenantBasics> {
  const { facts, features, url, isVendor } = await ask('facts', key);
  // The vendor's console has no page for a lookup. Its page about the file is the nearest.
  const addressOf = (to: Destination): string =>
    url +
    consoleAddress(isVendor && to.page === 'hash' ? { ...to, page: 'binary' } : to, facts.tenant.org_key);
  const client: Client = {
    async call(call, input) {
      checkPlainSight();
      return (await ask('write', { key, id: callId(call), input })) as never;
    },
    quietly: ignore,
  };
  return {
    ...facts,
    features,
    client,
    addressOf,
    navigate: (to) => void window.open(addressOf(to), '_blank', 'noopener'),
    isEmbedded: true,
    instance: key,
    contributions: [],
    now: Date.now,
    emit: ignore,
    reportError: ignore,
  };
}

export async function listLookouts(): Promise<Lookout[]> {
  return (await ask('posts')).map(({ key, name }) => ({
    key,
    name,
    open: () => basicsOf(key),
    report: (hash) => ask('report', { key, hash }),
    verdict: async (hash) =>
      (await ask('verdictsAt', { key, hashes: [hash] }))[0] ?? { hash, standing: 'unchecked' },
  }));
}
