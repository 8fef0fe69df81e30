/** A managed-detection team with customers of its own, and the steps that its tests share. */
import * as hunts from '../../shared/api/mdr-hunts';
import * as queue from '../../shared/api/mdr-queue';
import * as rules from '../../shared/api/mdr-suppressions';
import { makeManagementToken, takeOverTenant } from '../../shared/api/mssp';
import { backedBy, startVendor } from './vendor';

export const MSSP = 'DEMOMSSP';
export const LEAD = 'soc-lead@rampart.example';

const RULE = { name: 'Sample', query: 'reason:none', all_orgs: true, duration: 'ONE_DAY' };
const HUNT = { name: 'Sample', ioc: 'none.example', all_orgs: true, time_range: { range: '-1d' } };

export const MDR_BODIES = [
  ...[queue.facetQueue, rules.facetRules, hunts.facetHunts].map((call) => [
    call,
    { terms: { fields: ['customer'] } },
  ]),
  [queue.validateQueueSearch, { query: 'customer:none' }],
  [queue.queueHistogram, { bucket_size: '+1DAY' }],
  [queue.changeQueue, { type: 'CLAIM', criteria: { id: ['none'] } }],
  [queue.addQueueNote, { internal: true, note: 'A note' }],
  [queue.markQueueNotesRead, { note_ids: ['none'] }],
  [queue.changeQueueNote, { thread_lock: true }],
  [queue.lookUpInVirusTotal, { ids: [] }],
  [queue.listContainments, { deviceId: 1 }],
  [rules.createRule, RULE],
  [rules.updateRule, RULE],
  [rules.countRuleHits, { rule_ids: ['none'] }],
  [rules.setRuleStatus, { rule_ids: ['none'], status: 'ACTIVE' }],
  [hunts.startPreview, HUNT],
  [hunts.createHunt, HUNT],
  [hunts.completeHunt, { alerts_determination_on_complete: 'NONE' }],
  [hunts.addHuntNote, { note: 'A note' }],
];

/** Makes the demo's MSSP a tenant's manager. */
export async function manage(merlon, org) {
  const { token } = await merlon.call(makeManagementToken, { org, body: {} });
  await merlon.call(takeOverTenant, { org: MSSP, body: { targetOrgKey: org, token } });
  return org;
}

/** Links `org` to the same tenant of a second Merlon that answers only public calls. `merlon` must mirror. */
export async function linkCustomer(merlon, backend, org) {
  const vendor = await startVendor(backedBy(backend));
  await merlon.link(org, vendor);
  await manage(merlon, org);
  return vendor;
}

/** The team's calls, as one caller makes them in one tenant. The operator's key is the default. */
export function teamOf(merlon, headers = { 'X-Auth-Token': merlon.apiToken }, org = MSSP) {
  const as = { ...headers, 'X-Merlon-Org': org };
  const call = (declared, body, params) => merlon.call(declared, { org, as, body, params });
  async function until(ask, isDone) {
    for (;;) {
      const answer = await ask();
      if (isDone(answer)) return answer;
    }
  }
  const isSettled = ({ results }) => !results.some(hunts.isSearching);
  const settled = (huntId) => until(() => call(hunts.getHunt, undefined, { huntId }), isSettled);
  return {
    call,
    settled,
    request: (declared, body, params) => merlon.request(declared, { org, as, body, params }),
    find: async (criteria) => (await call(queue.searchQueue, { criteria })).results,
    history: (customerKey, alertId) => call(queue.getQueueHistory, undefined, { customerKey, alertId }),
    async change(body) {
      const { request_id: requestId } = await call(queue.changeQueue, body);
      const ask = () => call(queue.getQueueOutcome, undefined, { requestId });
      return until(ask, ({ status }) => status !== 'IN_PROGRESS');
    },
    async preview(body) {
      const { job_id: jobId } = await call(hunts.startPreview, { ...HUNT, all_orgs: false, ...body });
      return (await until(() => call(hunts.getPreview, undefined, { jobId }), isSettled)).results;
    },
    hunt: async (body) => settled((await call(hunts.createHunt, { ...HUNT, all_orgs: false, ...body })).id),
    rule: (body) => call(rules.createRule, { ...RULE, all_orgs: false, query: '', ...body }),
  };
}
