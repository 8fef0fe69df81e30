/** Kits, canary files and internal settings. Only simulated sensors are Merlon's to instruct. */
import { createHash, randomUUID } from 'node:crypto';
import { listPolicies } from '../../../shared/api/policies';
import * as api from '../../../shared/api/support-orgs';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, invalid, notFound } from '../../errors';
import { tenantHandle } from '../../gateway/admit';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { checkNotLinked, refusal, subjectOf } from '../../services/support/subject';
import type { Tenant } from '../../services/tenants';
import { KITS, publishedTo } from '../sensors/kits';
import { NOTHING_SET, sensorSupportShelf, WHOLE_ORG, type SensorSupport } from './sensor-state';

function simulated(exchange: Exchange): Tenant {
  const tenant = subjectOf(exchange);
  checkNotLinked(tenant, 'sensors’ kits, canary files and internal settings');
  if (tenant.kind === 'local')
    throw refusal('NO_SENSORS', `${tenant.name} holds imported data, and has no sensors.`);
  return tenant;
}

async function read(exchange: Exchange): Promise<SensorSupport> {
  return (await sensorSupportShelf(exchange.core)).get(simulated(exchange).key) ?? NOTHING_SET;
}

async function change(
  exchange: Exchange,
  edit: (before: SensorSupport) => Partial<SensorSupport>,
): Promise<void> {
  const records = await sensorSupportShelf(exchange.core);
  const { key } = simulated(exchange);
  const before = records.get(key) ?? NOTHING_SET;
  await records.put(key, { ...before, ...edit(before) });
}

async function saveSegment(
  exchange: Exchange,
  scope: string,
  { version, settings }: api.Segment,
): Promise<api.Segment> {
  const saved = { version: version + 1, settings };
  await change(exchange, ({ segments }) => {
    if ((segments[scope]?.version ?? 0) !== version)
      throw refusal('CONCURRENT_EDIT', 'Somebody else changed these settings after you opened them.');
    return { segments: { ...segments, [scope]: { ...saved, time: Date.now() } } };
  });
  return saved;
}

async function policiesOf(exchange: Exchange): Promise<{ id: number; name: string }[]> {
  return (await tenantHandle(exchange.core, simulated(exchange)).call(listPolicies, {})).policies;
}

export const sensorSupportHandlers: Handler[] = [
  answer(api.listAvailableKits, () => ({ kits: KITS })),
  answer(api.listOrgKits, (exchange) => ({ kits: publishedTo(simulated(exchange)) })),

  answer(api.publishKits, async (exchange) => {
    const [all, chosen] = [KITS.map(api.kitId), exchange.body.kits.map(api.kitId)];
    const unknown = chosen.find((id) => !all.includes(id));
    if (unknown) throw invalid(`There is no kit ${unknown}.`, 'kits');
    const withheldKits = all.filter((id) => !chosen.includes(id));
    return { kits: publishedTo(await exchange.core.tenants.save({ ...simulated(exchange), withheldKits })) };
  }),

  answer(api.listCanaries, async (exchange) => ({
    files: (await read(exchange)).canaries.map((canary) => ({ ...canary, base64: undefined })),
  })),

  answer(api.addCanary, async (exchange) => {
    const { name, base64 } = exchange.body;
    const bytes = Buffer.from(base64, 'base64');
    if (bytes.length > api.MAX_CANARY_BYTES)
      throw invalid(`A canary file can be at most ${api.MAX_CANARY_BYTES / 1024} kB.`);
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    const canary = { id: randomUUID(), name, size: bytes.length, sha256, create_time: isoTime(Date.now()) };
    await change(exchange, ({ canaries }) => {
      if (canaries.some((other) => other.name.toLowerCase() === name.toLowerCase()))
        throw refusal('DUPLICATE_NAME', `There is already a canary file ${name}.`);
      if (canaries.length >= api.MAX_CANARIES)
        throw refusal('TOO_MANY_FILES', `An organisation can have ${api.MAX_CANARIES} canary files.`);
      return { canaries: [...canaries, { ...canary, base64 }] };
    });
    return canary;
  }),

  answer(api.deleteCanary, (exchange) =>
    change(exchange, ({ canaries }) => {
      const doomed = canaries.find(({ id }) => id === exchange.params.fileId);
      if (!doomed) throw notFound('The canary file');
      exchange.noteForAudit({ words: `Deleted the canary file ${doomed.name}` });
      return { canaries: canaries.filter((canary) => canary !== doomed) };
    }),
  ),

  answer(api.getOrgSettings, async (exchange) => {
    const segment = (await read(exchange)).segments[WHOLE_ORG];
    if (!segment)
      throw new ApiError(404, 'SEGMENT_NOT_FOUND_FOR_SCOPE', 'No internal setting has been made.');
    return { version: segment.version, settings: segment.settings };
  }),

  answer(api.saveOrgSettings, (exchange) => saveSegment(exchange, WHOLE_ORG, exchange.body)),

  answer(api.listPolicySettings, async (exchange) => {
    const { segments } = await read(exchange);
    const results = (await policiesOf(exchange)).map(({ id, name }) => {
      const { version = 0, settings = {} } = segments[id] ?? {};
      return { policy_id: id, policy_name: name, version, settings };
    });
    return { results };
  }),

  answer(api.savePolicySettings, async (exchange) => {
    const { policy_id } = exchange.body;
    if (!(await policiesOf(exchange)).some(({ id }) => id === policy_id)) throw notFound('The policy');
    return saveSegment(exchange, String(policy_id), exchange.body);
  }),
];
