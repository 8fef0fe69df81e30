/** What an indicator means, and whether it is sound. The editor and the server both ask here. */
import type { Ioc, NewReport } from '../api/watchlists';
import { clause } from '../query/escape';
import { parseQuery } from '../query/parse';
import { describeProblem } from '../query/problems';
import { PROCESS_FIELDS } from '../query/telemetry-fields';
import type { Query } from '../query/tree';
import { checkValue } from '../query/values';

const OLD_FIELDS = {
  md5: 'process_hash',
  ipv4: 'netconn_ipv4',
  ipv6: 'netconn_ipv6',
  dns: 'netconn_domain',
} as const;
const FIELD_ALIASES = new Map(Object.entries({ ...OLD_FIELDS, sha256: 'process_hash' }));

/** The field of a process search that it matches on. */
export function fieldOf({ field }: Pick<Ioc, 'field'>): string {
  const name = field?.toLowerCase() ?? '';
  return FIELD_ALIASES.get(name) ?? name;
}

/** The older form has no ids, so its indicators get some here. */
export function iocsOf({ iocs, iocs_v2 }: Pick<NewReport, 'iocs' | 'iocs_v2'>): Ioc[] {
  const lists = (Object.keys(OLD_FIELDS) as (keyof typeof OLD_FIELDS)[]).flatMap((field): Ioc[] => {
    const values = iocs?.[field] ?? [];
    return values.length > 0 ? [{ id: `iocs.${field}`, match_type: 'equality', field, values }] : [];
  });
  const queries = (iocs?.query ?? []).map(({ search_query }, index): Ioc => ({
    id: `iocs.query.${index}`,
    match_type: 'query',
    values: [search_query],
  }));
  return [...(iocs_v2 ?? []), ...lists, ...queries];
}

/** The process search that finds the same. */
export function queryOf(ioc: Ioc): string {
  if (ioc.match_type === 'query') return ioc.values[0] ?? '';
  const field = fieldOf(ioc);
  const asRegex = (value: string): string =>
    `${field}:/${value.replace(/\\.|\//g, (part) => (part === '/' ? '\\/' : part))}/`;
  return ioc.values
    .map((value) => (ioc.match_type === 'regex' ? asRegex(value) : clause(field, value)))
    .join(' OR ');
}

const IOC_PROBLEMS = {
  NO_VALUE: 'It needs a value.',
  ONE_QUERY: 'A query indicator takes exactly one value.',
  NO_FIELD: 'It needs a field.',
  BARE_VALUE: 'Give every value a field, such as process_name:. A watchlist ignores a value without one.',
  MATCHES_ALL: 'It would match every process.',
};

function hasBareValue(query: Query): boolean {
  if (query.type === 'term') return !query.field;
  if (query.type === 'not') return hasBareValue(query.child);
  return query.type !== 'all' && query.children.some(hasBareValue);
}

function isHashField(field: string): boolean {
  return /_(hash|sha256)$/.test(field);
}

/** `knowsFields` is false where the vendor decides, since it has fields that our catalogue lacks. */
export function problemOfIoc(ioc: Ioc, knowsFields: boolean): string | undefined {
  const { match_type, values } = ioc;
  if (values.length === 0 || values.some((value) => value.trim() === '')) return IOC_PROBLEMS.NO_VALUE;
  const problemIn = (text: string): string | undefined => {
    const { query, problems } = parseQuery(text, PROCESS_FIELDS);
    const problem = problems.find(({ code }) => knowsFields || code !== 'UNDEFINED_FIELD');
    if (problem) return describeProblem(problem);
    if (problems.length > 0) return undefined;
    return query.type === 'all'
      ? IOC_PROBLEMS.MATCHES_ALL
      : hasBareValue(query)
        ? IOC_PROBLEMS.BARE_VALUE
        : undefined;
  };
  if (match_type === 'query') return values.length > 1 ? IOC_PROBLEMS.ONE_QUERY : problemIn(queryOf(ioc));

  const field = fieldOf(ioc);
  if (!/^\w+$/.test(field)) return IOC_PROBLEMS.NO_FIELD;
  const kind = PROCESS_FIELDS.get(field);
  if (!kind) return problemIn(`${field}:any`);
  for (const text of values) {
    if (match_type === 'regex') {
      const problem = problemIn(queryOf({ ...ioc, values: [text] }));
      if (problem) return problem;
    } else if (isHashField(field) && !/^([\da-f]{32}|[\da-f]{40}|[\da-f]{64})$/i.test(text)) {
      return `“${text.slice(0, 80)}” is not an MD5, a SHA-1 or a SHA-256.`;
    } else {
      const mistake = checkValue({ type: 'literal', text }, kind);
      if (mistake) return describeProblem({ ...mistake, start: 0, end: 0, field, text });
    }
  }
  return undefined;
}
