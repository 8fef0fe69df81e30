import * as v from 'valibot';
import * as api from '../../../shared/api/tracer';
import { readTimeRange, type TimeRange } from '../../../shared/search/state';
import * as model from '../../../shared/tracer/graph';
import { isAddress } from '../../../shared/devices/network-names';
import { isHash } from '../../../shared/tracer/pieces';
import { contract, type Contract } from './contract';
import { oneOf, queryText, searchEntries, text, version, wholeNumber } from './schemas';

const MAX_ACTIONS = 20;
const MAX_ATTRIBUTES = 20;
const MAX_BODY_BYTES = 8 * 1024 * 1024;
const FURTHEST = 1e7;

const prose = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(model.MAX_TEXT_LENGTH, `It can be at most ${model.MAX_TEXT_LENGTH} characters long.`),
);

const timeFrame = v.pipe(
  v.unknown(),
  v.transform(readTimeRange),
  v.custom<TimeRange>(Boolean, 'It must be a range such as -2w or all, or a start before an end.'),
);

const settings = {
  description: v.optional(prose),
  explorations_time_frame: v.optional(timeFrame),
  group_threshold: v.optional(wholeNumber(model.THRESHOLD_LIMITS.min, model.THRESHOLD_LIMITS.max)),
};

const nameEntries = {
  type: oneOf(model.NODE_TYPES),
  value: text(model.MAX_TEXT_LENGTH),
  field: v.optional(text(100)),
};

const newNode = v.pipe(
  v.object({
    ...nameEntries,
    label: v.optional(prose),
    attributes: v.optional(
      v.pipe(v.record(v.pipe(v.string(), v.maxLength(50)), prose), v.maxEntries(MAX_ATTRIBUTES)),
    ),
  }),
  v.check(({ type, value }) => type !== 'FILE' || isHash(value), 'A file is named by its SHA-256 or MD5.'),
  v.check(({ type, value }) => type !== 'ADDRESS' || isAddress(value), 'That is not an IP address.'),
  v.check(({ type, value }) => type !== 'DEVICE' || /^\d{1,15}$/.test(value), 'A device is named by its id.'),
  v.check(
    ({ type, value }) => type !== 'PROCESS' || /^[\w-]+$/.test(value),
    'A process is named by its GUID.',
  ),
);

const newEdge = v.object({
  source: v.object(nameEntries),
  target: v.object(nameEntries),
  type: oneOf(model.EDGE_TYPES),
});

const coordinate = v.pipe(v.number(), v.minValue(-FURTHEST), v.maxValue(FURTHEST));
const point = v.object({ x: coordinate, y: coordinate });
const hash = text(64);
const placeKey = v.pipe(
  v.string(),
  v.regex(
    new RegExp(`^[\\da-f]{16}(:(${model.NODE_TYPES.join('|')}):(${model.EDGE_TYPES.join('|')}):(in|out))?$`),
    'It must name a node or a group.',
  ),
);

const userAction = v.variant(
  'type',
  [
    v.object({
      type: v.literal('ADD'),
      nodes: v.optional(v.array(newNode), []),
      edges: v.optional(v.array(newEdge), []),
    }),
    v.object({
      type: v.literal('DELETE'),
      version: wholeNumber(0, Number.MAX_SAFE_INTEGER),
      node_hashes: v.optional(v.array(hash), []),
      edge_hashes: v.optional(v.array(hash), []),
    }),
    v.object({
      type: v.literal('UPDATE_DISPLAY_PROPERTIES'),
      pan: v.optional(point),
      zoom: v.optional(
        v.pipe(v.number(), v.minValue(model.ZOOM_LIMITS.min), v.maxValue(model.ZOOM_LIMITS.max)),
      ),
      positions: v.optional(v.record(placeKey, point)),
      is_automatic: v.optional(v.boolean()),
    }),
    v.object({
      type: v.literal('RUN_EXPLORATION'),
      node_hash: hash,
      exploration: oneOf(model.EXPLORATION_KINDS),
    }),
  ],
  'It must be one of ADD, DELETE, UPDATE_DISPLAY_PROPERTIES, RUN_EXPLORATION.',
);

const page = { start: searchEntries.start, rows: searchEntries.rows };

export const tracerContracts: Contract[] = [
  contract(api.searchGraphs, { body: v.object(searchEntries) }),
  contract(api.createGraph, {
    body: v.object({ ...settings, name: text(model.MAX_NAME_LENGTH) }),
    audit: ({ body }) => `Created the graph “${body.name}”`,
  }),
  contract(api.deleteGraph, { audit: ({ params }) => `Deleted graph ${params.graphId}` }),
  contract(api.editGraph, {
    body: v.object({ ...settings, name: v.optional(text(model.MAX_NAME_LENGTH)), version }),
    audit: ({ params }) => `Changed the settings of graph ${params.graphId}`,
  }),
  contract(api.mergeIntoGraph, {
    body: v.object({
      response_type: v.optional(v.literal('GRAPH'), 'GRAPH'),
      user_actions: v.pipe(v.array(userAction), v.maxLength(MAX_ACTIONS, `Send at most ${MAX_ACTIONS}.`)),
    }),
    maxBodyBytes: MAX_BODY_BYTES,
    // Every pan is one, and the graph keeps a log of its own.
    isVerbose: true,
    audit: ({ params, body }) =>
      `Changed graph ${params.graphId}: ${body.user_actions.map(({ type }) => type).join(', ')}`,
  }),
  contract(api.cancelExploration, {
    body: v.object({ node_hash: hash }),
    isVerbose: true,
    audit: ({ params }) => `Cancelled an exploration in graph ${params.graphId}`,
  }),
  contract(api.searchGraphActivity, { body: v.object(page) }),
  contract(api.searchNodes, { body: v.object({ ...page, query: v.nullish(queryText) }) }),
  contract(api.searchExplorations, { body: v.object(page) }),
  contract(api.addGraphComment, {
    body: v.object({ description: text(model.MAX_TEXT_LENGTH), node_hash: v.optional(hash) }),
    audit: ({ params }) => `Commented on graph ${params.graphId}`,
  }),
  contract(api.deleteGraphComment, { audit: ({ params }) => `Deleted a comment of graph ${params.graphId}` }),
];
