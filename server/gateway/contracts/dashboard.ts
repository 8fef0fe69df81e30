import * as v from 'valibot';
import * as api from '../../../shared/api/dashboard';
import { getPublishedLayout, publishLayout, withdrawLayout } from '../../../shared/api/published-layouts';
import { readTimeRange } from '../../../shared/search/state';
import { contract, needsNoConfining, type Contract } from './contract';
import { queryText, text, timeZone, wholeNumber } from './schemas';

const MAX_FILTER_VALUES = 100;
const MAX_EXPORTED_FIGURES = 5000;

function isUnique(names: string[]): boolean {
  return new Set(names).size === names.length;
}

/** Whatever else a grid library leaves on an item is dropped. */
const placement = v.pipe(
  v.object({
    i: text(100),
    x: wholeNumber(0, api.GRID_COLUMNS - 1),
    y: wholeNumber(0, api.MAX_TILES * api.MAX_TILE_HEIGHT),
    w: wholeNumber(1, api.GRID_COLUMNS),
    h: wholeNumber(1, api.MAX_TILE_HEIGHT),
  }),
  v.check(({ x, w }) => x + w <= api.GRID_COLUMNS, `It reaches past column ${api.GRID_COLUMNS}.`),
);

const filters = v.object({
  query: v.optional(queryText, ''),
  criteria: v.record(
    v.picklist(['minimum_severity', 'workflow_status', 'device_policy'], 'There is no such filter.'),
    v.pipe(v.array(v.pipe(v.string(), v.maxLength(256))), v.maxLength(MAX_FILTER_VALUES)),
  ),
  time_range: v.pipe(
    v.union([v.object({ range: v.string() }), v.object({ start: v.string(), end: v.string() })]),
    v.check(
      (range) => readTimeRange(range) !== undefined,
      'It must be all, a relative range such as -2w, or a start before an end.',
    ),
  ),
  grouped: v.optional(v.boolean(), false),
});

const layout = v.object({
  name: text(api.MAX_LAYOUT_NAME_LENGTH),
  active: v.optional(v.boolean(), false),
  layout: v.object({
    dashboardVersion: v.literal(1, 'It must be 1.'),
    filters,
    items: v.pipe(
      v.array(placement),
      v.maxLength(api.MAX_TILES, `A layout holds at most ${api.MAX_TILES} tiles.`),
      v.check((items) => isUnique(items.map(({ i }) => i)), 'A tile can be in a layout only once.'),
    ),
  }),
});

const saving = {
  body: v.object({
    layouts: v.pipe(
      v.array(layout),
      v.maxLength(api.MAX_LAYOUTS, `You can keep ${api.MAX_LAYOUTS} layouts. Delete one first.`),
      v.check((all) => isUnique(all.map(({ name }) => name.toLowerCase())), 'Two layouts have one name.'),
      v.check((all) => all.filter(({ active }) => active).length <= 1, 'Only one layout can be active.'),
    ),
  }),
  audit: ({ body }: { body: api.Layouts }) =>
    `Saved the dashboard layouts ${JSON.stringify(body.layouts.map(({ name }) => name))}`,
};

export const dashboardContracts: Contract[] = [
  contract(api.saveLayouts, saving),
  contract(api.getVisitorLayouts, { confine: needsNoConfining }),
  contract(api.saveVisitorLayouts, { ...saving, confine: needsNoConfining }),
  contract(getPublishedLayout, { confine: needsNoConfining }),
  contract(publishLayout, {
    body: v.object({
      layout,
      customers: v.optional(
        v.pipe(v.array(text(64)), v.nonEmpty('Name a customer, or leave it out for all.')),
      ),
    }),
    // Customers are counted, since some who read the MSSP's trail are granted only a few of them.
    audit: ({ body }) =>
      `Published the layout ${JSON.stringify(body.layout.name)} to ${body.customers ? `${body.customers.length} of the` : 'all'} customers`,
  }),
  contract(withdrawLayout, {
    query: v.object({ customer: v.optional(text(64)) }),
    audit: ({ query }) =>
      `Withdrew the layout published to ${query.customer ? 'one customer' : 'all customers'}`,
  }),
  contract(api.exportTiles, {
    query: v.object({ time_zone: v.optional(timeZone) }),
    body: v.object({
      figures: v.pipe(
        v.array(v.record(v.picklist(api.EXPORT_COLUMNS), v.union([v.string(), v.number()]))),
        v.maxLength(MAX_EXPORTED_FIGURES),
      ),
    }),
    audit: ({ body }) => `Exported ${body.figures.length} figures of the dashboard`,
    confine: needsNoConfining,
  }),
  contract(api.listThreatNotices, { confine: needsNoConfining }),
];
