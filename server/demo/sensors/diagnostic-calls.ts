/** Simulates the vendor passing requests for diagnostics to a sensor. */
import { randomUUID } from 'node:crypto';
import { getDevice, readDevice, type Device } from '../../../shared/api/devices';
import * as api from '../../../shared/api/sensor-diagnostics';
import { hasSensor } from '../../../shared/devices/state';
import { isoTime } from '../../../shared/time/relative';
import { ApiError } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { appendRows } from '../../store/append';
import { pickUpSoon } from './clock';
import { isMonitored, tasksOf } from './diagnostics';

const LISTED = 20;

type Context = Pick<Exchange, 'core' | 'tenant' | 'caller'> & { params: { deviceId: number } };

async function deviceOf({ tenant, params }: Context): Promise<Device> {
  return readDevice(await tenant.call(getDevice, { params: { deviceId: params.deviceId } }));
}

async function ask(context: Context, kind: api.TaskKind): Promise<{ success: true }> {
  const { core, tenant, caller } = context;
  const device = await deviceOf(context);
  if (!hasSensor(device)) throw new ApiError(409, 'NO_SENSOR', `${device.name} has no registered sensor.`);
  await core.database.write(async (transaction) => {
    const tasks = await tasksOf(transaction, tenant.key, device.id);
    if (tasks.some((task) => task.kind === kind && task.status === 'PENDING'))
      throw new ApiError(409, 'ALREADY_REQUESTED', `${device.name} has not yet answered the same request.`);
    const asked = {
      org_key: tenant.key,
      device_id: device.id,
      requested_by: caller.name,
      create_time: Date.now(),
    };
    await appendRows(transaction, 'sensor_tasks', [{ ...asked, id: randomUUID(), kind, status: 'PENDING' }]);
  });
  pickUpSoon(core);
  return { success: true };
}

export const diagnosticHandlers: Handler[] = [
  answer(api.getSensorLogs, async (exchange) => {
    const tasks = await tasksOf(exchange.core.database, exchange.tenant.key, (await deviceOf(exchange)).id);
    const results = tasks
      .slice(0, LISTED)
      .map((task) => ({ ...task, create_time: isoTime(task.create_time) }));
    return { results, performance_monitoring: isMonitored(tasks) };
  }),
  answer(api.requestSensorLogs, (exchange) => ask(exchange, 'LOGS')),
  answer(api.monitorPerformance, (exchange) =>
    ask(exchange, exchange.body.enabled ? 'MONITOR' : 'END_MONITOR'),
  ),
  answer(api.resetSensor, (exchange) => ask(exchange, 'RESET')),
];
