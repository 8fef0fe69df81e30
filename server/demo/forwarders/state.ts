/** A demo tenant's forwarders. Each starts with a few of its own. */
import type { Filter, Forwarder, ForwarderSettings } from '../../../shared/api/forwarders';
import { DAY, isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { notFound } from '../../errors';
import { shelf } from '../../store/shelf';
import { uuidOf } from '../chance';
import { FABRIKAM, NORTHWIND } from '../customers';

export interface Held {
  config: Forwarder;
  filters: Filter[];
}

const stored = shelf<Held[]>('demo-forwarders');

type First = [
  daysAgo: number,
  settings: ForwarderSettings,
  ...filters: [name: string, action: string, query: string][],
];

const s3 = (s3_bucket_name: string, s3_prefix: string): Partial<Forwarder> & { enabled: boolean } => ({
  enabled: true,
  destination: 'aws_s3',
  s3_bucket_name,
  s3_prefix,
});

const FIRST: Record<string, First[] | undefined> = {
  [NORTHWIND.key]: [
    [
      210,
      {
        name: 'Alerts to the SIEM',
        type: 'alert',
        version_constraint: '2.*.*',
        ...s3('northwind-siem', 'alerts'),
      },
    ],
    [
      96,
      {
        name: 'Events to the data lake',
        type: 'endpoint.event',
        version_constraint: '1.1.*',
        ...s3('northwind-lake', 'endpoint'),
      },
      ['Processes and connections', 'INCLUDE', 'type:(endpoint.event.procstart OR endpoint.event.netconn)'],
      ['Internal traffic', 'EXCLUDE', 'remote_ip:192.0.2.0/24'],
    ],
    [
      340,
      {
        name: 'Blocked activity for audit',
        type: 'endpoint.event',
        version_constraint: '1.0.0',
        ...s3('northwind-audit-locked', 'blocked'),
      },
      ['Basic filter', 'INCLUDE', 'NOT sensor_action:ACTION_ALLOW'],
    ],
    [
      41,
      {
        name: 'Sign-ins to the identity team',
        type: 'auth.event',
        enabled: false,
        version_constraint: '1.0.0',
        destination: 'azure_blob_storage',
        azure_tenant_id: uuidOf('northwind directory'),
        azure_client_id: uuidOf('northwind forwarder'),
        azure_storage_account: 'northwindidentity',
        azure_container_name: 'sign-ins',
      },
    ],
  ],
  [FABRIKAM.key]: [
    [
      64,
      {
        name: 'Watchlist hits',
        type: 'watchlist.hit',
        enabled: true,
        version_constraint: '1.0.0',
        destination: 'gcs_bucket',
        gcs_bucket_name: 'fabrikam-security',
        gcs_prefix: 'hits',
      },
    ],
  ],
};

const STARTED = Date.now();

function firstOf(org: string): Held[] {
  return (FIRST[org] ?? []).map(([daysAgo, settings, ...filters]) => {
    const [id, time] = [uuidOf(`forwarder ${settings.name}`), isoTime(STARTED - daysAgo * DAY)];
    return {
      config: { ...settings, id, org_key: org, create_time: time, update_time: time },
      filters: filters.map(([name, action, query]) => ({
        id: uuidOf(id + name),
        name,
        action,
        query,
        enabled: true,
      })),
    };
  });
}

export async function forwardersOf(core: Core, org: string): Promise<Held[]> {
  return (await stored(core)).get(org) ?? firstOf(org);
}

export function forwarderIn(all: Held[], id: string): Held {
  const found = all.find(({ config }) => config.id === id);
  if (!found) throw notFound('The forwarder');
  return found;
}

export async function changeForwarders(
  core: Core,
  org: string,
  change: (all: Held[]) => Held[],
): Promise<void> {
  const records = await stored(core);
  await records.put(org, change(records.get(org) ?? firstOf(org)));
}
