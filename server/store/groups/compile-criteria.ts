/** Compiles an asset group's criteria to a condition on a device's row. */
import type { GroupAttribute } from '../../../shared/api/asset-groups';
import { choicesOf, GROUP_ATTRIBUTES, isBoolean } from '../../../shared/groups/attributes';
import { criteriaOf, MAX_RULE_SETS, MAX_RULES_IN_SET, parseCriteria } from '../../../shared/groups/criteria';
import type { FieldKind } from '../../../shared/query/fields';
import { DEVICE_FIELDS } from '../../../shared/query/fleet-fields';
import { describeProblem } from '../../../shared/query/problems';
import type { Piece, Query } from '../../../shared/query/tree';
import { compileQuery } from '../compile-query';
import type { Sql } from '../sql';

type Term = Extract<Query, { type: 'term' }>;

function kindOf(attribute: GroupAttribute): FieldKind {
  return isBoolean(attribute) ? 'boolean' : attribute.type === 'IP' ? 'ip' : 'exact';
}

/** With a matcher, a field is compared whole. Without one, it is matched as in a device search. */
const FIELDS = new Map(
  GROUP_ATTRIBUTES.flatMap((attribute): [string, FieldKind][] => [
    [attribute.name, DEVICE_FIELDS.get(attribute.name) ?? kindOf(attribute)],
    ...attribute.matchers
      .filter((matcher) => !matcher.startsWith('not_'))
      .map((matcher): [string, FieldKind] => [`${attribute.name}.${matcher}`, kindOf(attribute)]),
  ]),
);

function termsOf(query: Query): Term[] {
  if (query.type === 'all') return [];
  if (query.type === 'term') return [query];
  return query.type === 'not' ? termsOf(query.child) : query.children.flatMap(termsOf);
}

function problemWith({ field, value }: Term): string | undefined {
  if (!field) return 'Each value needs an attribute before it, such as name.contains: "lab".';
  const [name, matcher] = field.split('.');
  // A pattern that the database refused would fail every later import.
  if (value.type === 'regex') return 'Criteria take no patterns. Use contains, starts_with or ends_with.';
  if (!matcher) return undefined;
  if (value.type !== 'literal') return `${field} takes plain text. Put the value in quotation marks.`;
  if (value.text === '') return `${field} needs a value.`;
  const attribute = GROUP_ATTRIBUTES.find((candidate) => candidate.name === name);
  const choices = attribute ? choicesOf(attribute) : [];
  const isOffered = choices.some((choice) => choice.toLowerCase() === value.text.toLowerCase());
  return choices.length > 0 && !isOffered ? `${name} is one of ${choices.join(', ')}.` : undefined;
}

function excessOf(query: Query): string | undefined {
  const sets = criteriaOf(query)?.sets ?? [];
  const most = MAX_RULE_SETS * MAX_RULES_IN_SET;
  if (sets.length > MAX_RULE_SETS) return `Criteria can have at most ${MAX_RULE_SETS} sets of rules.`;
  if (sets.some(({ rules }) => rules.length > MAX_RULES_IN_SET))
    return `A set can have at most ${MAX_RULES_IN_SET} rules.`;
  return termsOf(query).length > most ? `Criteria can have at most ${most} rules.` : undefined;
}

export function problemsWithCriteria(text: string): string[] {
  const { query, problems } = parseCriteria(text, FIELDS);
  if (problems.length > 0) return problems.map(describeProblem);
  const found = [excessOf(query), ...termsOf(query).map(problemWith)];
  return [...new Set(found.filter((problem) => problem !== undefined))];
}

const ANYTHING: Piece = { wildcard: '*' };

function withWildcards(query: Query): Query {
  if (query.type === 'not') return { ...query, child: withWildcards(query.child) };
  if ('children' in query) return { ...query, children: query.children.map(withWildcards) };
  if (query.type === 'all' || query.value.type !== 'literal') return query;
  const text = { literal: query.value.text };
  const shapes: Record<string, Piece[]> = {
    contains: [ANYTHING, text, ANYTHING],
    starts_with: [text, ANYTHING],
    ends_with: [ANYTHING, text],
  };
  const pieces = shapes[query.field?.split('.')[1] ?? ''];
  return pieces ? { ...query, value: { type: 'wildcard', pieces } } : query;
}

function columnOf(field: string): string {
  const [name = field] = field.split('.');
  return name === 'golden_device' ? `(golden_device_status = 'GOLDEN_DEVICE')` : name;
}

/** For criteria in which no problems were found. */
export function compileCriteria(text: string): Sql {
  const searchable = {
    fields: FIELDS,
    placeOf: (field: string) => ({ expressions: [columnOf(field)] }),
    freeText: { expressions: [] },
  };
  return compileQuery(withWildcards(parseCriteria(text, FIELDS).query), searchable, 0);
}
