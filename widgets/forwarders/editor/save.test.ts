import { expect, test } from 'vitest';
import * as api from '../../../shared/api/forwarders';
import { MerlonError } from '../../../shared/client/errors';
import { create, update } from './save';

const t = new Proxy(
  {},
  {
    get: (_, key) =>
      /^(filters|settings)Saved|notAllTaken/.test(key) ? key : (values) => `${key} ${values.cause}`,
  },
);
const filter = (query) => ({ name: query, action: 'INCLUDE', enabled: true, query });
const CONFIG = {
  id: 'one',
  name: 'Events',
  type: api.FILTERED_TYPE,
  enabled: true,
  current_version: '1.0.0',
};

/** `fault` says of each call whether it fails `before` or `after` its effect, or is `ignored`. */
function vendorWith(queries, fault = () => undefined, config = CONFIG) {
  let made = 0;
  const stored = (settings) => ({ ...settings, id: `filter-${made++}` });
  const vendor = {
    config,
    filters: queries.map((query) => stored(filter(query))),
    calls: [],
    wasOpen: false,
  };
  const effects = new Map([
    [
      api.validateFilter,
      ({ body }) => (body.query === 'bad' ? { error_code: 'X', message: 'No such field' } : {}),
    ],
    [api.listFilters, () => [...vendor.filters]],
    [api.addFilter, ({ body }) => vendor.filters.push(stored(body))],
    [api.addFilters, ({ body }) => vendor.filters.push(...body.map(stored))],
    [
      api.deleteFilter,
      ({ params }) => (vendor.filters = vendor.filters.filter(({ id }) => id !== params.filterId)),
    ],
    [api.addForwarder, ({ body }) => (vendor.config = { ...body, id: 'one' })],
    [api.updateForwarder, ({ body }) => (vendor.config = body)],
  ]);
  vendor.call = async (call, input) => {
    const how = fault(call, vendor.calls.push(call));
    const answer = how === 'before' || how === 'ignored' ? undefined : effects.get(call)(input);
    vendor.wasOpen ||= vendor.config.enabled && vendor.filters.length === 0;
    if (how === 'before' || how === 'after') throw new MerlonError('upstream', 'Out of order');
    return answer;
  };
  vendor.queries = () => vendor.filters.map(({ query }) => query).sort();
  return vendor;
}

const saving = (client, queries, settings = client.config) => ({
  t,
  client,
  settings,
  version: '1.0.0',
  filters: queries.map(filter),
});
const save = (vendor, queries, settings) =>
  update(saving(vendor, queries, settings), { config: vendor.config, filters: [...vendor.filters] });

test('a filter that the vendor refuses changes nothing, and is named', async () => {
  const vendor = vendorWith(['a']);
  await expect(save(vendor, ['b', 'bad'])).rejects.toMatchObject({
    field: 'filter 1',
    message: 'No such field',
  });
  expect(new Set(vendor.calls)).toEqual(new Set([api.validateFilter]));
});

test('filters that stay are not touched', async () => {
  const vendor = vendorWith(['a', 'b']);
  await save(vendor, ['b', 'c']);
  expect(vendor.filters.map(({ id, query }) => `${id} ${query}`)).toEqual(['filter-1 b', 'filter-2 c']);
});

test.each(['before', 'after'])(
  'whichever one call fails %s its effect, the old filters stand',
  async (how) => {
    for (let failing = 1; failing <= 6; failing++) {
      const vendor = vendorWith(['a', 'b'], (_, count) => count === failing && how);
      await expect(save(vendor, ['c', 'd'])).rejects.toThrow(failing <= 2 ? /^Out of order/ : /^restored/);
      expect(vendor.queries()).toEqual(['a', 'b']);
    }
  },
);

test('a bulk post that says nothing and does nothing is noticed', async () => {
  const vendor = vendorWith(['a'], (call) => call === api.addFilters && 'ignored');
  await expect(save(vendor, ['c'])).rejects.toThrow('restored notAllTaken');
  expect(vendor.queries()).toEqual(['a']);
});

test('where the old filters cannot be put back, or not be read, it says that', async () => {
  const refusing = vendorWith(['a'], (call) => [api.addFilters, api.addFilter].includes(call) && 'before');
  await expect(save(refusing, ['c'])).rejects.toThrow(/^leftUnfiltered/);
  const blind = vendorWith(['a'], (call) => [api.addFilters, api.listFilters].includes(call) && 'before');
  await expect(save(blind, ['c'])).rejects.toThrow(/^notRestored/);
  expect(blind.queries()).toEqual(['a']);
});

test('nothing is switched on before its filters stand', async () => {
  const off = { ...CONFIG, enabled: false };
  for (const fails of [true, false]) {
    const fault = (call) => fails && call === api.addFilters && 'before';
    const [fresh, old, older] = [0, 1, 2].map(() => vendorWith([], fault, off));
    const outcomes = await Promise.allSettled([
      create(saving(fresh, ['a'], CONFIG), () => undefined),
      save(old, ['a'], CONFIG),
      update({ ...saving(older, ['a'], CONFIG), version: '1.1.0' }, { config: off, filters: [] }),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(Array(3).fill(fails ? 'rejected' : 'fulfilled'));
    for (const { wasOpen, config } of [fresh, old, older])
      expect([wasOpen, config.enabled]).toEqual([false, !fails]);
  }
});
