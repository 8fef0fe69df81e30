/** Simulates the vendor's live response service. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Shape } from '../../../shared/api/call';
import { getDevice, readDevice } from '../../../shared/api/devices';
import * as api from '../../../shared/api/live-response';
import { getPolicy } from '../../../shared/api/policies';
import { isOffline } from '../../../shared/devices/state';
import { obstacleToSession, type SessionObstacle } from '../../../shared/live/eligibility';
import { SECOND } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { loadHosts } from './load';
import { DemoSession } from './session';

const LONGEST_WAIT = 2 * SECOND;

const REFUSALS: Record<SessionObstacle, string> = {
  NO_SENSOR: 'The device has no registered sensor.',
  KILLED: 'Live response was turned off for good on this device.',
  DISABLED: 'Live response is turned off on this device.',
  POLICY: 'The device’s policy does not allow live response.',
};

const SESSIONS = new WeakMap<Core, Map<string, DemoSession>>();

function sessionsOf(core: Core): Map<string, DemoSession> {
  const sessions = SESSIONS.get(core) ?? new Map<string, DemoSession>();
  SESSIONS.set(core, sessions);
  for (const [id, session] of sessions) if (session.hasExpired) sessions.delete(id);
  return sessions;
}

type InSession = Exchange<Shape & { params: api.InSession }>;

/** An id starts with its tenant's number, and the gateway lets through only those that the caller was given. */
function sessionOf({ core, params }: InSession): DemoSession {
  const session = sessionsOf(core).get(params.sessionId);
  if (!session) throw notFound('The session');
  session.usedAt = Date.now();
  return session;
}

/** A sensor that can no longer hold its session drops it. */
async function stateOf(exchange: InSession): Promise<api.WireSession> {
  const session = sessionOf(exchange);
  const device = readDevice(
    await exchange.tenant.call(getDevice, { params: { deviceId: session.deviceId } }),
  );
  if (!obstacleToSession(device)) return session.describe(!isOffline(device, Date.now()));
  sessionsOf(exchange.core).delete(session.id);
  throw notFound('The session');
}

function held<T>(item: T | undefined, name: string): T {
  if (item === undefined) throw notFound(name);
  return item;
}

export const demoLiveResponseHandlers: Handler[] = [
  answer(api.startSession, async ({ core, tenant, body }) => {
    const device = readDevice(await tenant.call(getDevice, { params: { deviceId: body.device_id } }));
    const { policy_id: policyId } = device;
    const policy = policyId ? await tenant.call(getPolicy, { params: { policyId } }) : undefined;
    const obstacle = obstacleToSession(device, policy);
    if (obstacle) throw new ApiError(409, obstacle, REFUSALS[obstacle]);
    const [host] = await loadHosts(core.database, tenant.key, [device.id]);
    const fresh = new DemoSession(core, tenant.key, tenant.id, held(host, 'The device'));
    const session = sessionsOf(core).get(fresh.id) ?? fresh;
    sessionsOf(core).set(session.id, session);
    return session.describe(!isOffline(device, Date.now()));
  }),

  answer(api.getSession, stateOf),
  answer(api.keepSessionAlive, stateOf),
  answer(api.endSession, (exchange) => {
    const session = sessionOf(exchange);
    for (const { answer: command } of session.jobs.values()) {
      if (command.status === 'PENDING') command.status = 'CANCELLED';
    }
    sessionsOf(exchange.core).delete(session.id);
  }),

  answer(api.sendCommand, async (exchange) => {
    const { status } = await stateOf(exchange);
    const [session, { name }] = [sessionOf(exchange), exchange.body];
    if (status !== 'ACTIVE')
      throw new ApiError(409, 'SESSION_PENDING', 'The sensor has not joined the session yet.');
    if (!session.supported.includes(name)) throw invalid(`This sensor does not support "${name}".`, 'name');
    return session.send(exchange.body);
  }),
  answer(api.getCommand, async (exchange) => {
    const job = held(sessionOf(exchange).jobs.get(Number(exchange.params.commandId)), 'The command');
    if (exchange.query.wait === 'true') await Promise.race([job.ended, sleep(LONGEST_WAIT)]);
    return job.answer;
  }),
  answer(api.cancelCommand, (exchange) => {
    const job = held(sessionOf(exchange).jobs.get(Number(exchange.params.commandId)), 'The command');
    if (job.answer.status !== 'PENDING')
      throw new ApiError(409, 'NOT_PENDING', 'The sensor has already taken the command.');
    return Object.assign(job.answer, { status: 'CANCELLED' });
  }),

  answer(api.uploadSessionFile, async (exchange) => {
    const { file } = exchange.body;
    const id = sessionOf(exchange).put(file.name, Buffer.from(await file.arrayBuffer()));
    return { id, file_name: file.name, size: file.size };
  }),
  answer(api.getSessionFile, (exchange) => {
    const id = exchange.params.fileId;
    const { name, content } = held(sessionOf(exchange).files.get(id), 'The file');
    return { id, file_name: name, size: content.length };
  }),
  answer(api.downloadSessionFile, (exchange) => [
    held(sessionOf(exchange).take(exchange.params.fileId), 'The file'),
  ]),
];
