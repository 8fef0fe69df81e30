/** The page's `scope` names a tab and, after a slash, a benchmark set. So a change of set drops the old set's rows. */
import type { Sort } from '../../shared/api/search';
import { ALL_TIME, type SearchState } from '../../shared/search/state';

export const VIEWS = ['sets', 'devices', 'results', 'rules'] as const;
export type View = (typeof VIEWS)[number];

export function readScope(scope = ''): { view: View; setId: string | undefined } {
  const [name, setId] = scope.split('/');
  return { view: VIEWS.find((view) => view === name) ?? 'sets', setId: setId || undefined };
}

export function scopeOf(view: View, setId: string | undefined): string {
  return setId ? `${view}/${setId}` : view;
}

export const FIRST_SORTS: Record<View, Sort> = {
  sets: { field: 'create_time', order: 'ASC' },
  devices: { field: 'device_name', order: 'ASC' },
  results: { field: 'failing', order: 'DESC' },
  rules: { field: 'section', order: 'ASC' },
};

const SORTS: Record<View, string[]> = {
  sets: ['create_time', 'name', 'state'],
  devices: ['device_name', 'compliance_percentage', 'last_assess_time'],
  results: ['failing', 'passing', 'name', 'section'],
  rules: ['section', 'name', 'state'],
};

const CRITERIA: Record<View, string[]> = {
  sets: [],
  devices: [],
  results: ['section', 'outcome'],
  rules: ['section', 'state'],
};

export function repair(state: SearchState): SearchState {
  const { view, setId } = readScope(state.scope);
  const criteria = Object.entries(state.criteria).filter(
    ([field, [value]]) => value && CRITERIA[view].includes(field),
  );
  return {
    ...state,
    scope: scopeOf(view, setId),
    sort: SORTS[view].includes(state.sort.field) ? state.sort : FIRST_SORTS[view],
    criteria: Object.fromEntries(criteria),
    exclusions: {},
    time_range: ALL_TIME,
    grouped: false,
  };
}

/** The change of state that opens a tab afresh. */
export function opening(view: View, setId: string | undefined): Partial<SearchState> {
  return { scope: scopeOf(view, setId), query: '', criteria: {}, sort: FIRST_SORTS[view], open: undefined };
}
