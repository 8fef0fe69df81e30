import { readFileSync } from 'node:fs';
import * as gateways from '../../shared/api/gateways';
import * as cloud from '../../shared/api/public-cloud';

/** Self-signed, for gateway-stores.tailspin.example. Their keys were thrown away. */
const pem = (name) => readFileSync(new URL(`certificates/${name}.pem`, import.meta.url), 'utf8');
export const [VALID_PEM, EXPIRED_PEM] = [pem('valid'), pem('expired')];
export const KEY_PEM = '-----BEGIN PRIVATE KEY-----\nbm90IGEga2V5\n-----END PRIVATE KEY-----\n';

export const roleIn = (id, name = 'reader') => `arn:aws:iam::${id}:role/${name}`;

export const projectOf = (id, more = {}) => ({
  cloud_provider: 'GCP',
  cloud_provider_account_id: id,
  name: id,
  credential: { service_account_email: `reader@${id}.iam.gserviceaccount.com` },
  regions: ['us-east1'],
  ...more,
});

const absent = cloud.keyOf(projectOf('no-such-project'));

export const CLOUD_BODIES = [
  [cloud.facetAccounts, { terms: { fields: ['status'] } }],
  [cloud.validateRole, projectOf('sample-project')],
  [cloud.addAccount, projectOf('sample-project')],
  [cloud.updateAccount, projectOf('sample-project')],
  [cloud.importAccounts, { file: 'account_id' }],
  [cloud.onboardMembers, { parent_account: absent, account_ids: ['none'], regions: ['us-east1'] }],
  [cloud.deleteAccounts, [absent]],
  [cloud.actOnAccounts, { action_type: 'SYNC_INVENTORY', accounts: [absent] }],
  [gateways.deleteGateways, ['none']],
  [gateways.inspectCertificate, { certificate: VALID_PEM }],
  [gateways.updateCertificate, { certificate: VALID_PEM }],
  [gateways.upgradeFirmware, { version: '1.3.0' }],
];
