/** Tells a linked tenant's administrators when its key is refused or its mirror falls behind, and when that is over. */
import { toMssp } from '../../../shared/search/mssp-links';
import { isoTime, MINUTE } from '../../../shared/time/relative';
import type { Core } from '../../core';
import type { Tenant } from '../tenants';
import { notify, peopleWith } from './notify';

export const LONGEST_LAG = 15 * MINUTE;
const KEY_FAILURES = ['UPSTREAM_UNAUTHORIZED', 'UPSTREAM_FORBIDDEN', 'VENDOR_KEY_UNREADABLE'];
const PERMISSION = 'merlon.notifications:UPDATE';

export async function checkConnection(core: Core, tenant: Tenant): Promise<void> {
  const { troubles } = core.notifications;
  const org = tenant.key;
  const { state, as_of, error } = core.mirror.syncOf(tenant);
  const before = troubles.get(org);
  const now = Date.now();
  const say = (event: string, since: number, title: string, body: string): Promise<void> =>
    notify(core, {
      userIds: peopleWith(core, org, PERMISSION),
      org,
      permission: PERMISSION,
      type: 'CONNECTION',
      title,
      body,
      link: toMssp('overview'),
      source: `connection ${org} ${since} ${event}`,
    });

  if (state === 'CURRENT' && before) {
    if (before.kind !== 'UNTOLD')
      await say(
        'over',
        before.since,
        `Alerts from ${tenant.name} are arriving again`,
        'The mirror has caught up with the vendor.',
      );
    return troubles.remove(org);
  }
  if (state !== 'FAILING' && state !== 'STALE') return;

  const { since } = before ?? (await troubles.put(org, { kind: 'UNTOLD', since: now }));
  if (KEY_FAILURES.includes(core.mirror.failureCodeOf(org) ?? '')) {
    if (before?.kind === 'KEY') return;
    const body = `${error ?? ''} No new alert is copied or notified until the operator links it with a working key.`;
    await say('key', since, `The vendor key of ${tenant.name} is failing`, body);
    await troubles.put(org, { kind: 'KEY', since });
  } else if (
    (before?.kind ?? 'UNTOLD') === 'UNTOLD' &&
    now - (as_of ? Date.parse(as_of) : since) > LONGEST_LAG
  ) {
    const last = as_of
      ? `They were last copied at ${isoTime(Date.parse(as_of)).slice(0, 16).replace('T', ' ')} UTC.`
      : 'None has been copied yet.';
    await say(
      'lag',
      since,
      `Alerts from ${tenant.name} are behind`,
      `${last} ${error ?? 'The vendor is slow to answer.'}`,
    );
    await troubles.put(org, { kind: 'LAG', since });
  }
}
