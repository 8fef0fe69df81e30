import * as v from 'valibot';
import type { Shape } from '../../../shared/api/call';
import { getDevice, readDevice } from '../../../shared/api/devices';
import * as api from '../../../shared/api/live-response';
import { ApiError, notFound } from '../../errors';
import type { Seat } from '../../services/live-seats';
import { jobOwnerOf } from '../callers';
import type { Exchange } from '../exchange';
import { parsed } from '../json-bytes';
import { contract, needsNoConfining, type Contract } from './contract';
import { text, wholeNumber } from './schemas';

const MAX_DATA_LENGTH = 100_000;
const MAX_DATA_IN_TRAIL = 500;

/** It is not trimmed: a name that ends in a space is another file, and a known way to hide one. */
const path = v.pipe(
  v.string(),
  v.nonEmpty('It cannot be empty.'),
  v.maxLength(api.MAX_PATH_LENGTH, `It can be at most ${api.MAX_PATH_LENGTH} characters long.`),
  // A sensor would read up to it, and so act on another path than the trail names.
  v.excludes('\0', 'It cannot hold a NUL character.'),
);
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const data = v.pipe(v.string(), v.maxLength(MAX_DATA_LENGTH));

function optional<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> {
  return v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
}

const command = v.variant(
  'name',
  [
    v.object({ name: v.literal('process list') }),
    v.object({ name: v.literal('kill'), pid: wholeNumber(0, 2 ** 32 - 1) }),
    v.object({ name: v.literal('get file'), path, offset: optional(count), get_count: optional(count) }),
    v.object({ name: v.literal('put file'), path, file_id: text(100) }),
    v.object({ name: v.literal('memdump'), path, compress: optional(v.boolean()) }),
    v.object({
      name: v.literal('create process'),
      path,
      wait: optional(v.boolean()),
      output_file: optional(path),
      working_directory: optional(path),
    }),
    v.object({
      name: v.literal('reg set value'),
      path,
      value_type: v.pipe(v.string(), v.regex(/^(pb)?REG_[A-Z_]{2,30}$/, 'It must be a type such as REG_SZ.')),
      value_data: v.union([data, v.number(), v.array(data)]),
      overwrite: optional(v.boolean()),
    }),
    v.object({ name: v.picklist(api.PATH_COMMANDS), path }),
  ],
  `It must be one of: ${Object.keys(api.COMMAND_PERMISSIONS).join(', ')}.`,
);

type InSession = Shape & { params: api.InSession };

function placeOf({ tenant, caller }: Exchange, sessionId: string): Pick<Seat, 'org' | 'sessionId' | 'owner'> {
  return { org: tenant.key, sessionId, owner: jobOwnerOf(caller) };
}

function seatOf(exchange: Exchange<InSession>): Seat | undefined {
  return exchange.core.liveSeats.get(placeOf(exchange, exchange.params.sessionId));
}

function heldSeat(exchange: Exchange<InSession>): Seat {
  const seat = seatOf(exchange);
  if (!seat) throw notFound('The session');
  return seat;
}

function deviceWords(exchange: Exchange<InSession>): string {
  const seat = seatOf(exchange);
  return seat ? `${seat.deviceName} (${seat.deviceId})` : `session ${exchange.params.sessionId}`;
}

/** A seat is taken only for a device that a token may reach, and is that token's alone. */
function seated<S extends InSession>(): Omit<Contract<S>, 'call'> {
  return {
    confine: needsNoConfining,
    check: heldSeat,
    async around(exchange, send) {
      await exchange.core.liveSeats.use(heldSeat(exchange));
      return send();
    },
  };
}

function checkOwnCommand(exchange: Exchange<Shape & { params: api.AboutCommand }>): void {
  if (!heldSeat(exchange).commands.map(String).includes(String(exchange.params.commandId)))
    throw notFound('The command');
}

function idIn<Id>(answer: unknown, schema: v.GenericSchema<Id>): Id {
  const { id }: { id?: unknown } = parsed(answer) ?? {};
  if (v.is(schema, id)) return id;
  throw new ApiError(502, 'UPSTREAM_ERROR', 'The vendor’s answer has no id.');
}

function describeCommand({ name, ...members }: api.CommandBody): string {
  const parts = Object.entries(members).flatMap(([member, value]) => {
    const written = JSON.stringify(value) as string | undefined;
    if (written === undefined || member === 'request_id') return [];
    const isLong = member === 'value_data' && written.length > MAX_DATA_IN_TRAIL;
    const shown = isLong ? `${written.slice(0, MAX_DATA_IN_TRAIL)}…` : written;
    return member === 'path' && 'path' in members ? members.path : `${member}=${shown}`;
  });
  return [name, ...parts].join(' ');
}

export const liveResponseContracts: Contract[] = [
  contract(api.startSession, {
    body: v.object({ device_id: count }),
    audit: ({ body }) => `Opened a live response session on device ${body.device_id}`,
    confine({ body }, deviceIds) {
      if (!deviceIds.includes(body.device_id)) throw notFound('The device');
      return body;
    },
    async around(exchange, send) {
      const { core, tenant, caller, body } = exchange;
      const answer = await send();
      const deviceId = body.device_id;
      // The session is open by now, so a name that cannot be read must not lose it.
      const deviceName = await tenant
        .call(getDevice, { params: { deviceId } })
        .then((device) => readDevice(device).name)
        .catch(() => `#${deviceId}`);
      const place = placeOf(exchange, idIn(answer, v.string()));
      await core.liveSeats.take({ ...place, holder: caller.name, deviceId, deviceName });
      exchange.noteForAudit({ words: `Opened a live response session on ${deviceName} (${deviceId})` });
      return answer;
    },
  }),
  contract(api.getSession, seated()),
  contract(api.keepSessionAlive, seated()),
  contract(api.endSession, {
    ...seated(),
    audit: (exchange) => `Left the live response session on ${deviceWords(exchange)}`,
    worksInReadOnlyMode: true,
    async around(exchange, send) {
      const { liveSeats } = exchange.core;
      const seat = heldSeat(exchange);
      exchange.noteForAudit({ words: `Left the live response session on ${deviceWords(exchange)}` });
      try {
        // The last to leave closes it.
        return liveSeats.othersBeside(seat).length > 0 ? undefined : await send();
      } finally {
        await liveSeats.leave(seat);
      }
    },
  }),
  contract(api.sendCommand, {
    ...seated(),
    body: v.intersect([command, v.object({ request_id: v.optional(text(100)) })]),
    forVendor: ({ body }) => ({ ...body, request_id: undefined }),
    audit: (exchange) => `Live response on ${deviceWords(exchange)}: ${describeCommand(exchange.body)}`,
    async around(exchange, send) {
      const { liveSeats } = exchange.core;
      const seat = heldSeat(exchange);
      await liveSeats.use(seat);
      return liveSeats.once(seat, exchange.body.request_id, async () => {
        const answer = await send();
        await liveSeats.addCommand(seat, idIn(answer, v.number()));
        return answer;
      });
    },
  }),
  contract(api.getCommand, {
    ...seated(),
    query: v.object({ wait: v.optional(v.picklist(['true', 'false'])) }),
    check: checkOwnCommand,
  }),
  contract(api.cancelCommand, {
    ...seated(),
    check: checkOwnCommand,
    audit: (exchange) =>
      `Cancelled live response command ${exchange.params.commandId} on ${deviceWords(exchange)}`,
  }),
  contract(api.uploadSessionFile, {
    ...seated(),
    maxFileBytes: api.MAX_UPLOAD_BYTES,
    body: v.object({ file: v.file('It must be a file.') }),
    audit: (exchange) =>
      `Uploaded ${exchange.body.file.name} (${exchange.body.file.size} bytes) for ${deviceWords(exchange)}`,
  }),
  contract(api.getSessionFile, seated()),
  contract(api.downloadSessionFile, {
    ...seated(),
    isBinary: true,
    audit: (exchange) => `Downloaded the file ${exchange.params.fileId} from ${deviceWords(exchange)}`,
  }),
  contract(api.listSessionSeats, {
    confine: needsNoConfining,
    confineAnswer: ({ results }, deviceIds) => ({
      results: results.filter(({ device_id }) => deviceIds.includes(device_id)),
    }),
  }),
];
