/** Simulates the vendor's install packages, company codes and sensor settings. */
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { SensorType } from '../../../shared/api/compute-resources';
import * as api from '../../../shared/api/sensor-setup';
import { ApiError } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { followSettings } from './automatic';
import { pickUpSoon } from './clock';
import { checkPublished, codeFrom } from './kits';
import { CODE_LENGTHS, companyCodeOf, optionOf, setOption, type Option } from './options';
import { zipOf } from './zip';

const NOTE = 'From a demo tenant. The address is an example, so this installs nothing.';

function scriptFor({ type, version }: SensorType): [name: string, text: string] {
  const name = `install-${type.toLowerCase()}-${version}`;
  const address = `https://sensors.demo.example/kits/${type.toLowerCase()}/${version}`;
  const windows = [
    `Invoke-WebRequest '${address}' -OutFile sensor.msi -ErrorAction Stop`,
    'msiexec /q /i sensor.msi CONFIGFILE="$PSScriptRoot\\config.ini"',
  ];
  const others = [
    'set -eu',
    `curl -fsS '${address}' | tar xz`,
    './install.sh --config "$(dirname "$0")/config.ini"',
  ];
  return type === 'WINDOWS'
    ? [`${name}.ps1`, [`# ${NOTE}`, ...windows, ''].join('\r\n')]
    : [`${name}.sh`, ['#!/bin/sh', `# ${NOTE}`, ...others, ''].join('\n')];
}

async function set(
  { core, tenant }: Pick<Exchange, 'core' | 'tenant'>,
  name: Option,
  value?: string,
): Promise<void> {
  await core.database.write(async (transaction) => {
    await setOption(transaction, tenant.key, name, value);
    await followSettings(transaction, core.tenants, Date.now());
  });
  pickUpSoon(core);
}

const codeHandlers = (['register', 'deregister'] as const).flatMap((kind): Handler[] => [
  answer(api.COMPANY_CODES[kind].get, async ({ core, tenant }) => ({
    code: await companyCodeOf(core.database, tenant.key, kind),
  })),
  answer(api.COMPANY_CODES[kind].renew, async (exchange) => {
    const code = codeFrom(randomUUID(), CODE_LENGTHS[kind]);
    await set(exchange, kind, code);
    return { code };
  }),
]);

const cleanUpHandlers = api.CLEAN_UPS.flatMap((name): Handler[] => {
  const { member, ...calls } = api.CLEAN_UP_CALLS[name];
  return [
    answer(calls.get, async ({ core, tenant }) => ({
      [member]: Number(await optionOf(core.database, tenant.key, name)) || null,
    })),
    answer(calls.set, (exchange) => set(exchange, name, String(exchange.body[member]))),
    answer(calls.clear, (exchange) => set(exchange, name)),
  ];
});

export const setupHandlers: Handler[] = [
  ...codeHandlers,
  ...cleanUpHandlers,
  answer(api.getAutoInstall, async ({ core, tenant }) => ({
    enabled: (await optionOf(core.database, tenant.key, 'auto-install')) !== undefined,
  })),
  answer(api.setAutoInstall, (exchange) =>
    set(exchange, 'auto-install', exchange.body.enabled ? 'on' : undefined),
  ),

  answer(api.downloadScriptPackage, async ({ core, tenant, body }) => {
    const kits = body.sensor_url_request.sensor_types;
    for (const { type, version } of kits) checkPublished(tenant, { [type]: version }, 'sensor_types');
    if (!body.configParams.includes(await companyCodeOf(core.database, tenant.key)))
      throw new ApiError(
        409,
        'INVALID_COMPANY_CODE',
        'The configuration does not have the current company code.',
      );
    return Readable.from([
      zipOf({ 'config.ini': body.configParams, ...Object.fromEntries(kits.map(scriptFor)) }),
    ]);
  }),
];
