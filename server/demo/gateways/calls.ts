/** Simulates the vendor's sensor gateways. They are listed by the component search, beside the appliances. */
import { randomUUID } from 'node:crypto';
import * as api from '../../../shared/api/gateways';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { factsOf, readChain } from '../../services/gateway-certificates';
import { changeGateways, firmwareOf, heldGateways, JOB_TIME, type Held } from './state';

type Named = { uuid: string } | { applianceId: string; groupId?: string };

function find(all: Held[], named: Named): Held {
  const found = all.find(({ uuid, appliance_id, group_id }) =>
    'uuid' in named
      ? uuid === named.uuid
      : appliance_id === named.applianceId && group_id === (named.groupId ?? group_id),
  );
  if (!found) throw notFound('The gateway');
  return found;
}

function checkIdle(held: Held): void {
  if (firmwareOf(held).status === 'IN_PROGRESS')
    throw new ApiError(409, 'UPGRADE_IN_PROGRESS', `${held.name} is being upgraded. Wait until that ends.`);
}

function checkOnline({ name, status }: Held): void {
  if (status !== 'ONLINE')
    throw new ApiError(409, 'GATEWAY_OFFLINE', `${name} is offline, so it cannot be asked.`);
}

function changeOne(
  { core, tenant, params }: Pick<Exchange, 'core' | 'tenant'> & { params: Named },
  change: (held: Held) => Partial<Held>,
): Promise<void> {
  return changeGateways(core, tenant.key, (all) => {
    const held = find(all, params);
    checkIdle(held);
    return all.map((other) => (other === held ? { ...held, ...change(held) } : other));
  });
}

export const demoGatewayHandlers: Handler[] = [
  answer(api.deleteGateways, ({ core, tenant, body }) =>
    changeGateways(core, tenant.key, (all) => {
      for (const uuid of body) checkIdle(find(all, { uuid }));
      return all.filter(({ uuid }) => !body.includes(uuid));
    }),
  ),

  answer(api.updateCertificate, (exchange) =>
    changeOne(exchange, () => ({ certificate: factsOf(readChain(exchange.body.certificate)[0]) })),
  ),

  answer(api.getFirmware, async ({ core, tenant, params }) =>
    firmwareOf(find(await heldGateways(core, tenant.key), params)),
  ),

  answer(api.upgradeFirmware, (exchange) =>
    changeOne(exchange, (held) => {
      checkOnline(held);
      const to = exchange.body.version;
      const { current_version, available_versions } = firmwareOf(held);
      if (!available_versions?.some(({ version }) => version === to))
        throw invalid(`${to} is not a release that is newer than ${current_version}.`, 'version');
      const error_code = held.isDiskFull ? 'INSUFFICIENT_DISK_SPACE' : undefined;
      return {
        version: current_version,
        isDiskFull: false,
        upgrade: { to, ends: Date.now() + JOB_TIME, error_code },
      };
    }),
  ),

  answer(api.startLogJob, async (exchange) => {
    const job_id = randomUUID();
    await changeOne(exchange, (held) => {
      checkOnline(held);
      if ((held.logJob?.started ?? 0) + JOB_TIME > Date.now())
        throw new ApiError(409, 'JOB_IN_PROGRESS', 'Its logs are being collected already.');
      return { logJob: { job_id, started: Date.now() } };
    });
    return { job_id };
  }),
];
