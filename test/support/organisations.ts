import * as entitlements from '../../shared/api/entitlements';
import * as orgs from '../../shared/api/support-orgs';
import { within } from './access';

let made = 0;

export const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** A new organisation. `order` starts a request about it, and `tryOrder` gives that one's outcome. */
export async function newOrg(merlon) {
  const created = await merlon.call(orgs.createOrg, { body: { domain: `customer${++made}.example` } });
  const tenant = within(merlon, created);
  const inputOf = (operation, more) => ({ body: { operation, org_key: tenant.org, ...more } });
  return {
    ...tenant,
    name: created.name,
    order: (...order) => tenant.call(entitlements.startExecution, inputOf(...order)),
    tryOrder: (...order) => tenant.outcome(entitlements.startExecution, inputOf(...order)),
  };
}

const flags = { uifeatureData: [] };
const segment = { version: 0, settings: {} };

export const SUPPORT_BODIES = [
  [orgs.createOrg, { domain: 'sample.example' }],
  [orgs.updateOrg, { domain: 'sample.example' }],
  [orgs.setServerFlags, flags],
  [orgs.setOrgFlags, flags],
  [orgs.publishKits, { kits: [] }],
  [orgs.addCanary, { name: 'a.txt', base64: 'YQ==' }],
  [orgs.saveOrgSettings, segment],
  [orgs.savePolicySettings, { ...segment, policy_id: 1 }],
  [entitlements.startExecution, { operation: 'register', org_key: 'NONE' }],
];
