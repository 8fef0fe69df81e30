import * as api from '../../api/alerts';
import { alertGroupHistogram } from '../../api/alert-trends';
import type { FacetValue } from '../../api/search';
import { narrow } from '../../query/escape';
import type { Destination } from '../../search/address';
import { ALL_TIME, pinnedFilter, type Filters, type PinnedFilter } from '../../search/state';
import { isoTime } from '../../time/relative';
import { asSearchState, minimumSeverityOf } from './filters';
import type { Ask, Figure, TileContext } from './tile';

const HIGHEST_SEVERITY = 10;
const FACET_ROWS = 20;

interface Bounds {
  filter: PinnedFilter;
  severities: [lowest: number, highest: number];
  grouped: boolean;
}

/**
 * Some of a tenant's alerts. It both counts them and leads to them, from one filter, which is why a figure equals
 * the total of its list. The times are fixed, so that holds even after more alerts arrive.
 */
export class AlertSet {
  constructor(
    private readonly ask: Ask,
    private readonly bounds: Bounds,
  ) {}

  static of({ ask, filters, asOf }: TileContext): AlertSet {
    const criteria = { ...filters.criteria };
    delete criteria.minimum_severity;
    return new AlertSet(ask, {
      filter: pinnedFilter(asSearchState({ ...filters, criteria }), asOf),
      severities: [minimumSeverityOf(filters), HIGHEST_SEVERITY],
      grouped: filters.grouped,
    });
  }

  get isGrouped(): boolean {
    return this.bounds.grouped;
  }

  get span(): [start: number, end: number] {
    const { start, end } = this.bounds.filter.time_range;
    return [Date.parse(start), Date.parse(end)];
  }

  get severities(): Bounds['severities'] {
    return this.bounds.severities;
  }

  get filter(): PinnedFilter {
    const { filter, severities } = this.bounds;
    const [lowest, highest] = severities;
    if (lowest === 1 && highest === HIGHEST_SEVERITY) return filter;
    const range = `severity:[${lowest} TO ${highest === HIGHEST_SEVERITY ? '*' : highest}]`;
    return { ...filter, query: narrow(filter.query, range) };
  }

  get destination(): Destination {
    const time_range = this.span[0] === 0 ? ALL_TIME : this.filter.time_range;
    return { page: 'alerts', state: { ...this.filter, time_range, grouped: this.isGrouped } };
  }

  where(criteria: Filters): AlertSet {
    return this.narrowed({ criteria: { ...this.bounds.filter.criteria, ...criteria } });
  }

  without(exclusions: Filters): AlertSet {
    return this.narrowed({ exclusions });
  }

  during(start: number, end: number): AlertSet {
    return this.narrowed({ time_range: { start: isoTime(start), end: isoTime(end) } });
  }

  ofSeverity(lowest: number, highest = HIGHEST_SEVERITY): AlertSet {
    return new AlertSet(this.ask, { ...this.bounds, severities: [lowest, highest] });
  }

  figure(value: number): Figure {
    return { value, to: this.destination };
  }

  async count(): Promise<Figure> {
    const body = { ...this.filter, rows: 1 };
    const { total } = await (this.isGrouped
      ? this.ask(api.searchAlertGroups, { body: { ...body, ...api.BY_THREAT } })
      : this.ask(api.searchAlerts, { body }));
    return this.figure(total);
  }

  /**
   * A field's commonest values, or nothing if the answer left the field out. `together` names all the fields that
   * are wanted, so that they make one request.
   */
  async values(field: string, together = [field]): Promise<FacetValue[] | undefined> {
    const terms = { fields: together.map((name) => name.toUpperCase()), rows: FACET_ROWS };
    const body = { ...this.filter, terms };
    const facets = await (this.isGrouped
      ? this.ask(api.facetAlertGroups, { body: { ...body, ...api.BY_THREAT } })
      : this.ask(api.facetAlerts, { body }));
    return facets.find((facet) => facet.field === field)?.values;
  }

  /** The total of those with any of these values. One threat can have several, so threats are not added up. */
  async countOf(field: string, wanted: string[], together?: string[]): Promise<number> {
    const values = this.isGrouped && wanted.length > 1 ? undefined : await this.values(field, together);
    // A list that was cut short, or is missing, does not show that there are none.
    if (!values || values.length >= FACET_ROWS) return (await this.where({ [field]: wanted }).count()).value;
    return values.reduce((sum, { id, total }) => sum + (wanted.includes(id.toUpperCase()) ? total : 0), 0);
  }

  buckets(bucket_size: string): Promise<api.Bucket[]> {
    const body = { ...this.filter, bucket_size };
    return this.isGrouped
      ? this.ask(alertGroupHistogram, { body: { ...body, ...api.BY_THREAT } })
      : this.ask(api.alertHistogram, { body });
  }

  private narrowed(change: Partial<PinnedFilter>): AlertSet {
    return new AlertSet(this.ask, { ...this.bounds, filter: { ...this.bounds.filter, ...change } });
  }
}
