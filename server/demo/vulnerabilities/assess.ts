/** Simulates the vendor's assessment: a device's software follows from its id, and its findings from that. */
import { readDevice, type Device } from '../../../shared/api/devices';

import type * as api from '../../../shared/api/vulnerabilities';
import {
  hasSensor,
  isIncompatibleWindows,
  isOffline,
  kitOf,
  lastContactOf,
} from '../../../shared/devices/state';
import { DAY, isoTime, SECOND } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { devicesOf, wireDevice, type StoredDevice } from '../../store/fleet/devices';
import { Chance, hexOf } from '../chance';
import { CVES, type KnownCve } from './cves';
import { PRODUCTS, type Platform, type Product } from './products';
import { dismissalOf, statesOf, UNTOUCHED, type AssessmentState, type Dismissal } from './state';

const ASSESSING_TIME = 2 * SECOND;
/** Most devices are up to date. */
const TOWARDS_NEWEST = 3;

export interface Finding {
  cve: KnownCve;
  risk: number;
  severity: api.VulnerabilitySeverity;
  productId: string;
  category: 'OS' | 'APP';
  product: api.ProductInfo;
  fixedBy: string;
  asset: Asset;
  dismissal: Dismissal | undefined;
}

export interface Asset {
  device: Device;
  isMonitored: boolean;
  assessed: api.Assessed & { os_info: api.OsInfo };
  findings: Finding[];
}

/** Use in attacks weighs more than the base score does. */
export function riskOf({ score, isExploited }: KnownCve): Pick<Finding, 'risk' | 'severity'> {
  const risk = Math.round(Math.min(isExploited ? score + 0.2 : score * 0.72, 10) * 10) / 10;
  return {
    risk,
    severity: risk >= 9 ? 'CRITICAL' : risk >= 7 ? 'IMPORTANT' : risk >= 4 ? 'MODERATE' : 'LOW',
  };
}

function platformOf({ os, os_version = '' }: Device): Platform {
  if (os === 'WINDOWS') return os_version.includes('Server') ? 'server' : 'desktop';
  return os === 'MAC' ? 'mac' : 'linux';
}

function osInfoOf(device: Device): api.OsInfo {
  const { os_version = '' } = device;
  const [os_name = ''] = os_version.split(/ x(?:64|86)/);
  return { os_type: kitOf(device), os_name, os_arch: os_version.includes('x86') ? '32-bit' : '64-bit' };
}

/** Devices that are online are assessed each day, and on request. The rest wait until they are back. */
function syncOf(device: Device, requested: number | undefined, now: number): api.Assessed {
  const isAway = isOffline(device, now);
  const nightly = isAway ? lastContactOf(device) : now - ((now + device.id * 7919 * SECOND) % DAY);
  const done = requested === undefined ? 0 : requested + ASSESSING_TIME;
  const isRunning = done > now || (isAway && done > nightly);
  const isManual = isRunning || done > nightly;
  return {
    sync_type: isManual ? 'MANUAL' : 'SCHEDULED',
    sync_status: isRunning ? 'IN_PROGRESS' : 'COMPLETED',
    last_sync_ts: isoTime(isManual && !isRunning ? done : nightly),
  };
}

const inVersionOrder = new Intl.Collator('en', { numeric: true });
const productIds = new Map<string, string>();

function productIdOf(os: string, product: string): string {
  const key = `${os} ${product}`;
  const part = (text: string, digits: number): number => parseInt(hexOf(text, 32).slice(0, digits), 16);
  const id = productIds.get(key) ?? `${part(os, 3)}_${part(product, 6)}`;
  productIds.set(key, id);
  return id;
}

function findingsIn(asset: Asset, product: Product, version: string, dismissals: Dismissal[]): Finding[] {
  const os = asset.assessed.os_info.os_name ?? '';
  const productId = productIdOf(os, `${product.name} ${version}`);

  return product.fixes.flatMap(([id, fixedBy]) => {
    const cve = CVES.get(id);
    if (!cve || inVersionOrder.compare(version, fixedBy) >= 0) return [];
    return {
      cve,
      ...riskOf(cve),
      productId,
      category: product.name && product.vendor !== 'Linux' ? 'APP' : 'OS',
      product: { vendor: product.vendor, product: product.name ?? os, version },
      fixedBy: product.name ? fixedBy : `${fixedBy} update`,
      asset,
      dismissal: dismissalOf(dismissals, id, productId, asset.device),
    };
  });
}

export interface Installed {
  product: Product;
  version: string;
}

export function softwareOf(device: Device, { reassessed }: AssessmentState, now: number): Installed[] {
  const requests = reassessed[device.id];
  const hasUpdated = requests && requests.first + ASSESSING_TIME <= now && !isOffline(device, now);
  // A clone has the software of its golden image.
  const chance = Chance.quick(`software ${device.golden_device_id || device.id}`);
  return PRODUCTS.flatMap((product) => {
    const isInstalled = chance.happens(product.on[platformOf(device)] ?? 0);
    const first = chance.pick(product.versions, TOWARDS_NEWEST);
    const version = hasUpdated && product.updatesItself ? (product.versions[0] ?? first) : first;
    return isInstalled ? { product, version } : [];
  });
}

function assess(device: Device, state: AssessmentState, now: number): Asset {
  const requests = state.reassessed[device.id];
  const isMonitored = hasSensor(device) && !isIncompatibleWindows(device);
  const sync = isMonitored ? syncOf(device, requests?.latest, now) : { sync_status: 'NOT_SUPPORTED' };
  const asset: Asset = {
    device,
    isMonitored,
    assessed: { ...sync, os_info: osInfoOf(device) },
    findings: [],
  };
  if (!isMonitored) return asset;

  for (const { product, version } of softwareOf(device, state, now))
    asset.findings.push(...findingsIn(asset, product, version, state.dismissals));
  return asset;
}

/** The tenant's devices, or the one with this id. */
export async function assetsOf(core: Core, org: string, id?: number): Promise<Asset[]> {
  const criteria = id === undefined ? undefined : { id: [id] };
  const devices = devicesOf(core.database, org);
  const rows = await devices.all<StoredDevice>(devices.ordered({ criteria }));
  const state = (await statesOf(core)).get(org) ?? UNTOUCHED;
  const now = Date.now();
  return rows.map((row) => assess(readDevice(wireDevice(row)), state, now));
}
