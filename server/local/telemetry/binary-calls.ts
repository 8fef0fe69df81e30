import * as api from '../../../shared/api/binaries';
import { invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { FileFacts } from '../../store/telemetry/files';
import { scopeOf } from './scope';

const DEFAULT_ROWS = 5;
const MAX_DEVICES = 10_000;

/** Gives what is asked of a file, and refuses one that the tenant has never seen. */
async function about<T>(exchange: Exchange, ask: (file: FileFacts) => Promise<T>): Promise<T> {
  const file = new FileFacts(scopeOf(exchange), String(exchange.params.sha256 ?? exchange.params.hash));
  if (!(await file.metadata())) throw notFound('The file');
  return ask(file);
}

export const binaryHandlers: Handler[] = [
  // Telemetry describes a file, but does not hold it.
  answer(api.getBinary, (exchange) =>
    about(exchange, async (file) => ({ ...(await file.metadata()), file_available: false })),
  ),

  answer(api.getPrevalence, async (exchange) => {
    const devices = await about(exchange, (file) => file.devices());
    const [last] = devices;
    if (!last) throw notFound('The file');
    const first = devices.reduce((one, other) => (other.first_seen < one.first_seen ? other : one));
    return {
      sha256: exchange.params.sha256.toLowerCase(),
      num_devices: devices.length,
      first_seen_device_timestamp: first.first_seen,
      first_seen_device_id: first.device_id,
      first_seen_device_name: first.device_name,
      last_seen_device_timestamp: last.last_seen,
      last_seen_device_id: last.device_id,
      last_seen_device_name: last.device_name,
    };
  }),

  answer(api.listBinaryPaths, async (exchange) => {
    const paths = await about(exchange, (file) => file.paths());
    return {
      file_paths: paths.slice(0, exchange.query.rows ?? DEFAULT_ROWS),
      total_file_path_count: paths.length,
    };
  }),

  answer(api.listBinarySignatures, async (exchange) => {
    const all = await about(exchange, (file) => file.signatures());
    return {
      signatures: all.slice(0, exchange.query.rows ?? DEFAULT_ROWS),
      total_signatures_count: all.length,
    };
  }),

  answer(api.listBinaryDevices, async (exchange) => {
    const devices = await about(exchange, (file) => file.devices());
    return { results: devices.slice(0, MAX_DEVICES), num_found: devices.length };
  }),

  answer(api.listBinaryOnDevice, async (exchange) => {
    const deviceId = Number(exchange.params.deviceId);
    if (!Number.isSafeInteger(deviceId)) throw invalid('A device’s id is a whole number.', 'deviceId');
    return { results: await about(exchange, (file) => file.onDevice(deviceId)) };
  }),
];
