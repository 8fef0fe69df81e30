/** Turns a report's indicators into conditions on processes. All that list values of one field become one condition. */
import type { Ioc } from '../../../shared/api/watchlists';
import { clause } from '../../../shared/query/escape';
import type { FieldKind } from '../../../shared/query/fields';
import { readIpv4Block } from '../../../shared/query/scalars';
import { PROCESS_FIELDS } from '../../../shared/query/telemetry-fields';
import { fieldOf, queryOf } from '../../../shared/watchlists/iocs';
import { matches } from '../../store/compile-query';
import { quote } from '../../store/patterns';
import { anyOf, isOneOf, sql, type Sql } from '../../store/sql';

/** More alternatives than this make a pattern too large for the database's fast matcher. */
const VALUES_PER_PATTERN = 400;

interface Cause {
  ioc_id: string;
  ioc_hit: string;
}

export type Probe =
  | { query: string; cause: Cause }
  /** `causeOf` is given the value that passed the test, where that could be read. */
  | { field: string; test: (cell: Sql) => Sql; causeOf: (value: string | undefined) => Cause };

function chunksOf<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** Each value matches as it would in a search, but thousands are tested in one pass. */
function testFor(kind: FieldKind, values: string[]): (cell: Sql) => Sql {
  const isWhole = (value: string): boolean =>
    kind === 'exact' || kind === 'enum' || (kind === 'ip' && !value.includes('/'));
  const isWord = (value: string): boolean =>
    (kind === 'text' || kind === 'path') && /^[a-z\d](.*[a-z\d])?$/.test(value);
  const wholes = values.filter(isWhole);
  const patterns = chunksOf(values.filter(isWord), VALUES_PER_PATTERN).map((words) =>
    words.map(quote).join('|'),
  );
  const others = values.filter((value) => !isWhole(value) && !isWord(value));
  return (cell) =>
    anyOf([
      ...(wholes.length > 0 ? [isOneOf(sql`lower(${cell})`, wholes)] : []),
      ...patterns.map((source) => matches(cell, kind, { type: 'regex', source }, Date.now())),
      ...others.map((text) => matches(cell, kind, { type: 'literal', text }, Date.now())),
    ]);
}

function holds(listed: string, found: string, kind: FieldKind): boolean {
  if (kind !== 'ip') return found.includes(listed);
  const [[low, high] = [1, 0], [address] = [NaN]] = [readIpv4Block(listed), readIpv4Block(found)];
  return low <= address && address <= high;
}

function listProbe(field: string, kind: FieldKind, iocs: [Ioc, ...Ioc[]]): Probe {
  const owners = new Map(
    iocs.flatMap(({ id, values }) => values.map((value) => [value.toLowerCase(), id] as const)),
  );
  const values = [...owners.keys()];
  return {
    field,
    test: testFor(kind, values),
    causeOf(value) {
      const found = value?.toLowerCase() ?? '';
      const listed = owners.has(found) ? found : values.find((candidate) => holds(candidate, found, kind));
      const shown = listed ?? value ?? (values.length === 1 ? values[0] : undefined);
      return {
        ioc_id: owners.get(listed ?? '') ?? iocs[0].id,
        ioc_hit: shown === undefined ? field : clause(field, shown),
      };
    },
  };
}

export function probesOf(iocs: Ioc[]): Probe[] {
  const lists = new Map<string, [Ioc, ...Ioc[]]>();
  const probes: Probe[] = [];
  for (const ioc of iocs) {
    const field = fieldOf(ioc);
    const kind = PROCESS_FIELDS.get(field);
    if (ioc.match_type === 'query') {
      probes.push({ query: queryOf(ioc), cause: { ioc_id: ioc.id, ioc_hit: queryOf(ioc) } });
    } else if (ioc.match_type === 'regex' && kind) {
      probes.push({
        field,
        test: (cell) =>
          anyOf(ioc.values.map((source) => matches(cell, kind, { type: 'regex', source }, Date.now()))),
        causeOf: (value) => ({
          ioc_id: ioc.id,
          ioc_hit: value === undefined ? queryOf(ioc) : clause(field, value),
        }),
      });
    } else if (!lists.get(field)?.push(ioc)) {
      lists.set(field, [ioc]);
    }
  }
  for (const [field, same] of lists) {
    const kind = PROCESS_FIELDS.get(field);
    if (kind) probes.push(listProbe(field, kind, same));
  }
  return probes;
}
