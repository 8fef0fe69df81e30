import type { Feature } from '../../api/permissions';
import type { Suggestion } from '../../api/search';
import type { FieldCatalogue } from '../../query/fields';
import { tokenize } from '../../query/tokens';
import { useSettled } from '../hooks';
import { useRequest } from '../request';
import { useTenant } from '../tenant';
import type { SearchSource } from './config';

const MAX_SUGGESTIONS = 6;
const TYPING_PAUSE = 150;
const MAX_TYPED_LENGTH = 200;

/** Only the vendor says which licence a term needs, so these fields are known by their names. */
const LICENSED_FIELDS: [RegExp, Feature][] = [
  [/^(k8s|container)_/, 'CONTAINERS'],
  [/^(watchlists?|report|ioc|auth)_/, 'ENTERPRISE_EDR'],
  [/^tms_/, 'XDR'],
];

/** Where the field name, or the `field:value`, that ends at the caret begins. Nothing is offered inside other tokens. */
function startOfTyped(text: string, caret: number): number | undefined {
  if (/[^\s)]/.test(text.charAt(caret))) return undefined;
  const tokens = tokenize(text.slice(0, caret));
  const [before, last] = [tokens.at(-2), tokens.at(-1)];
  if (!last || last.end < caret) return tokens.length === 0 ? caret : undefined;
  if (last.kind === 'field') return last.start;
  if (last.kind !== 'word') return undefined;
  return before?.kind === 'field' && before.end === last.start ? before.start : last.start;
}

export function complete(text: string, caret: number, term: string): { text: string; caret: number } {
  const head = text.slice(0, startOfTyped(text, caret)) + term;
  return { text: head + text.slice(caret), caret: head.length };
}

/** Each is a field with its colon, or a whole `field:value`. There are none without a caret. */
export function useSuggestions(
  text: string,
  caret: number | undefined,
  fields: FieldCatalogue,
  suggest: SearchSource<unknown>['suggest'],
): string[] {
  const { features } = useTenant();
  const start = caret === undefined ? undefined : startOfTyped(text, caret);
  const typed = start === undefined ? undefined : text.slice(start, caret);
  const asked = useSettled(typed, TYPING_PAUSE);
  const isWorthAsking = suggest && asked !== undefined && asked.length < MAX_TYPED_LENGTH;
  const fromServer =
    useRequest(asked, isWorthAsking ? (signal) => suggest(asked, signal) : undefined).data ?? [];
  if (typed === undefined) return [];

  const has = (sku: string): boolean => features?.some((feature) => feature === sku) ?? true;
  const isLicensed = ({ required_skus_all = [], required_skus_some = [] }: Suggestion): boolean => {
    return required_skus_all.every(has) && (required_skus_some.length === 0 || required_skus_some.some(has));
  };
  const [, field = '', part = ''] = /^(\w+:)?(.*)$/s.exec(typed.toLowerCase()) ?? [];
  const terms = [...fromServer.filter(isLicensed).map(({ term }) => term), ...fields.keys()]
    .filter(
      (term) => !suggest || LICENSED_FIELDS.every(([names, feature]) => !names.test(term) || has(feature)),
    )
    .map((term) => (term.includes(':') ? term : `${term}:`))
    .filter((term) => term.startsWith(field) && term.endsWith(':') === (field === ''))
    .filter((term) => term !== typed && term.toLowerCase().includes(part, field.length));
  const leading = terms.filter((term) => term.toLowerCase().startsWith(field + part));
  // One or two letters are inside too many names to mean anything.
  return [...new Set([...leading, ...(field || part.length > 3 ? terms : [])])].slice(0, MAX_SUGGESTIONS);
}
