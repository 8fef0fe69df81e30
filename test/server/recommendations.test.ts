import { afterAll, beforeAll, expect, test } from 'vitest';
import { changeRules, getPolicy, listPolicies } from '../../shared/api/policies';
import { decideRecommendation, searchRecommendations, STATUSES } from '../../shared/api/recommendations';
import { addOverride, deleteOverrides, searchOverrides } from '../../shared/api/reputation';
import { DEMO_ORG as org, Merlon } from '../support/merlon';
import { backedBy, FAULTS, startVendor } from '../support/vendor';

let merlon, file, rule, others;
const search = async (criteria) =>
  (await merlon.call(searchRecommendations, { org, body: { criteria, rows: 50 } })).results;
const current = async ({ recommendation_id }) =>
  (await search({ status: STATUSES })).find((row) => row.recommendation_id === recommendation_id);
const decide = ({ recommendation_id: recommendationId }, action, more, input) =>
  merlon.request(decideRecommendation, {
    org,
    params: { recommendationId },
    body: { action, ...more },
    ...input,
  });
const overrides = async () =>
  (await merlon.call(searchOverrides, { org, body: { query: file.new_rule.sha256_hash } })).results;
const setRule = (id, change) =>
  merlon.call(changeRules, {
    org,
    body: { changes: [change], conflict_resolution_mode: 'TAKE_NEW', target_policy_ids: [id] },
  });

/** The rule's action in its own policy, and in two others. */
function actions() {
  const actionIn = async (policyId) =>
    (await merlon.call(getPolicy, { org, params: { policyId } })).rules.find(
      ({ application }) => application.value === rule.new_rule.application.value,
    )?.action;
  return Promise.all([rule.policy_id, ...others].map(actionIn));
}

beforeAll(async () => {
  merlon = await Merlon.start({ seeded: true });
  file = (await search()).find(({ new_rule }) => new_rule.sha256_hash);
  rule = (await search({ policy_type: ['sensor_policy'] })).find(
    ({ new_rule }) => new_rule.action === 'ALLOW',
  );
  const { policies } = await merlon.call(listPolicies, { org });
  others = policies
    .map(({ id }) => id)
    .filter((id) => id !== rule.policy_id)
    .slice(0, 2);
});
afterAll(() => merlon.remove());

test('a search finds new ones unless it names a status', async () => {
  expect(new Set((await search()).map(({ workflow }) => workflow.status))).toEqual(new Set(['NEW']));
  expect(await search({ status: ['REJECTED'] })).toHaveLength(1);
  expect(await search({ hashes: [file.new_rule.sha256_hash.toUpperCase()] })).toEqual([file]);
});

test('accepting makes the override once, and leaving that status removes it', async () => {
  const answers = await Promise.all([1, 2].map(() => decide(file, 'ACCEPT', { comment: 'Known' })));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  await merlon.restart();
  const { workflow } = await current(file);
  expect(await overrides()).toMatchObject([
    { id: workflow.ref_id, override_list: 'WHITE_LIST', description: 'Known' },
  ]);
  await decide(file, 'REJECT');
  expect(await overrides()).toEqual([]);
  await decide(file, 'RESET');
});

test('an approval from before stays, and a ban is not overturned', async () => {
  const add = (override_list) => merlon.call(addOverride, { org, body: { ...file.new_rule, override_list } });
  const ban = await add('BLACK_LIST');
  expect((await decide(file, 'ACCEPT')).json.message).toContain('It is banned');
  expect((await current(file)).workflow.status).toBe('NEW');
  await merlon.call(deleteOverrides, { org, body: [ban.id] });
  const { id } = await add('WHITE_LIST');
  for (const action of ['ACCEPT', 'RESET']) expect((await decide(file, action)).status).toBe(204);
  expect(await overrides()).toMatchObject([{ id }]);
});

test('a rule reaches its further policies, and undoing leaves the one that had it', async () => {
  await setRule(others[1], { new_rule: rule.new_rule });
  await decide(rule, 'ACCEPT', { target_policy_ids: others });
  expect(await actions()).toEqual(['ALLOW', 'ALLOW', 'ALLOW']);
  await merlon.restart();
  expect((await current(rule)).target_policy_ids).toEqual([others[0]]);
  await decide(rule, 'RESET');
  expect(await actions()).toEqual([undefined, undefined, 'ALLOW']);
  await setRule(others[1], { old_rule: rule.new_rule });
});

test.each([0, 2])('a conflict in policy %i of three changes none of them', async (place) => {
  const [id, denial] = [[rule.policy_id, ...others][place], { ...rule.new_rule, action: 'DENY' }];
  await setRule(id, { new_rule: denial });
  const { name } = await merlon.call(getPolicy, { org, params: { policyId: id } });
  expect((await decide(rule, 'ACCEPT', { target_policy_ids: others })).json.message).toContain(
    `in: ${name}.`,
  );
  expect((await actions()).filter(Boolean)).toEqual(['DENY']);
  expect(await current(rule)).toEqual({ ...rule, workflow: expect.objectContaining({ status: 'NEW' }) });
  await setRule(id, { old_rule: denial });
});

test('an analyst can reject a policy rule, and not accept it', async () => {
  const as = await merlon.key(org, 'analyst');
  expect((await decide(rule, 'ACCEPT', {}, { as })).json.message).toContain('org.policies:UPDATE');
  for (const action of ['REJECT', 'RESET']) expect((await decide(rule, action, {}, { as })).status).toBe(204);
  expect((await decide(file, 'ACCEPT', { target_policy_ids: others })).json.field).toBe('target_policy_ids');
});

test('the vendor gets only its own members, and its failure takes the rule out of the further policies', async () => {
  const vendor = await startVendor(backedBy(merlon, org));
  await merlon.link('LINKED', vendor);
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /workflow$/ });
  const answer = await decide(
    rule,
    'ACCEPT',
    { comment: 'Fine', target_policy_ids: [others[0]] },
    { org: 'LINKED' },
  );
  vendor.close();
  expect(answer.status).toBe(502);
  expect(JSON.parse(vendor.requests.find(({ url }) => url.endsWith('workflow')).body)).toEqual({
    action: 'ACCEPT',
    comment: 'Fine',
  });
  expect((await actions()).filter(Boolean)).toEqual([]);
});

test('an undo that the vendor fails leaves the rule in the further policies', async () => {
  const vendor = await startVendor(backedBy(merlon, org));
  await merlon.link('UNDOING', vendor);
  const linked = { org: 'UNDOING' };
  await decide(rule, 'ACCEPT', { target_policy_ids: [others[0]] }, linked);
  Object.assign(vendor, { fault: FAULTS.broken, faultyPaths: /workflow$/ });
  expect((await decide(rule, 'RESET', {}, linked)).status).toBe(502);
  expect(await actions()).toEqual(['ALLOW', 'ALLOW', undefined]);
  vendor.fault = undefined;
  await decide(rule, 'RESET', {}, linked);
  vendor.close();
  expect((await actions()).filter(Boolean)).toEqual([]);
});
