/** An asset group's criteria as sets of rules, and as the query that the API stores, such as `os.equals: "MAC"`. */
import type { FieldCatalogue } from '../query/fields';
import { parseQuery, type Parsed } from '../query/parse';
import { tokenize } from '../query/tokens';
import type { Query } from '../query/tree';

export const MAX_RULE_SETS = 5;
export const MAX_RULES_IN_SET = 10;

export type Match = 'all' | 'any';

export interface Rule {
  attribute: string;
  matcher: string;
  value: string;
}

export interface RuleSet {
  match: Match;
  rules: Rule[];
}

export interface Criteria {
  match: Match;
  sets: RuleSet[];
}

const JOINERS = { all: ' AND ', any: ' OR ' };

function writeRule({ attribute, matcher, value }: Rule): string {
  const [, negation, positive] = /^(not_)?(.*)$/.exec(matcher) ?? [];
  return `${negation ? 'NOT ' : ''}${attribute}.${positive}: "${value.replace(/["\\]/g, '\\$&')}"`;
}

export function writeCriteria({ match, sets }: Criteria): string {
  const written = sets.map((set) => set.rules.map(writeRule).join(JOINERS[set.match]));
  return written.length === 1 ? written.join() : written.map((set) => `(${set})`).join(JOINERS[match]);
}

/** The vendor writes a space after a field's colon, which in a search would be a mistake. */
export function parseCriteria(text: string, fields?: FieldCatalogue): Parsed {
  const tokens = tokenize(text);
  const closed = tokens.map(({ kind, start, end }, index) =>
    text.slice(start, kind === 'field' ? end : tokens[index + 1]?.start),
  );
  const named = tokens.filter(({ kind }) => kind === 'field').map((token) => token.text.slice(0, -1));
  return parseQuery(closed.join(''), fields ?? new Map(named.map((name) => [name, 'exact'])));
}

function ruleOf(query: Query): Rule | undefined {
  const term = query.type === 'not' ? query.child : query;
  if (term.type !== 'term' || term.value.type !== 'literal') return undefined;
  const [, attribute, matcher] = /^(.+)\.(\w+)$/.exec(term.field ?? '') ?? [];
  if (!attribute || !matcher) return undefined;
  return { attribute, matcher: term === query ? matcher : `not_${matcher}`, value: term.value.text };
}

function partsOf<Part>(query: Query, read: (part: Query) => Part | undefined): [Match, Part[]] | undefined {
  const parts = ('children' in query ? query.children : [query]).map(read);
  if (!parts.every((part) => part !== undefined)) return undefined;
  return [query.type === 'or' ? 'any' : 'all', parts];
}

function setOf(query: Query): RuleSet | undefined {
  const parts = partsOf(query, ruleOf);
  return parts && { match: parts[0], rules: parts[1] };
}

/** It gives nothing for a query that sets of rules cannot express. */
export function criteriaOf(query: Query): Criteria | undefined {
  const only = setOf(query);
  if (only) return { match: 'any', sets: [only] };
  const parts = partsOf(query, setOf);
  return parts && { match: parts[0], sets: parts[1] };
}

export function readCriteria(text: string): Criteria | undefined {
  if (text.trim() === '') return { match: 'any', sets: [] };
  const { query, problems } = parseCriteria(text);
  return problems.length > 0 ? undefined : criteriaOf(query);
}
