/** Search, facets, sort and paging over documents that are kept in memory. */
import type { Facet, FacetBody, SearchAnswer, SearchBody } from '../../shared/api/search';
import type { FieldCatalogue } from '../../shared/query/fields';
import { Collection } from './collection';
import type { Reader } from './database';
import { sql } from './sql';

export interface Listing<Item> {
  /** It has `name` and `create_time`. */
  fields: FieldCatalogue;
  /** The fields that hold lists. */
  lists: string[];
  /** By field. Times are in milliseconds. */
  cellsOf: (item: Item) => Record<string, string | number | string[] | null | undefined>;
}

/** Only what the caller may see goes in, so no search or count can tell of anything else. Rows count from 1. */
export class Listed<Item> {
  private readonly collection: Collection<{ place: number }>;

  constructor(
    reader: Reader,
    { fields, lists, cellsOf }: Listing<Item>,
    private readonly items: Item[],
  ) {
    const types = [...fields].map(([field, kind]): [string, string | string[]] => {
      return [field, kind === 'time' ? 'BIGINT' : lists.includes(field) ? ['VARCHAR'] : 'VARCHAR'];
    });
    const shape = JSON.stringify([{ ...Object.fromEntries(types), place: 'BIGINT' }]);
    const rows = JSON.stringify(
      items.map((item, place) => ({ ...cellsOf(item), place })),
      (_, value: unknown) => (typeof value === 'string' ? value.toWellFormed() : value),
    );
    const texts = [...fields].filter(([, kind]) => kind === 'text').map(([field]) => `"${field}"`);
    this.collection = new Collection(
      reader,
      {
        source: sql`(SELECT '' AS org_key, one.* FROM (SELECT unnest(from_json(${rows}, ${shape})) AS one))`,
        columns: 'place',
        key: 'place',
        firstRow: 1,
        fields,
        placeOf: (field) => ({ expressions: [`"${field}"`], isList: lists.includes(field) }),
        sortsBy: { name: 'lower(name)' },
        freeText: { expressions: texts },
        timeField: 'create_time',
      },
      '',
    );
  }

  async search(body: SearchBody): Promise<SearchAnswer<Item>> {
    const { results, ...counts } = await this.collection.search(body);
    return { ...counts, results: results.flatMap(({ place }) => this.items[place] ?? []) };
  }

  async facets(body: FacetBody): Promise<{ results: Facet[] }> {
    return { results: (await this.collection.facets(body)).facets };
  }
}
