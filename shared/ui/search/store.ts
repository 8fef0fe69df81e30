/** One search page's state. Each element makes its own, so two widgets never share a selection. */
import { atom, computed, type ReadableAtom } from 'nanostores';
import { bracketed, clause, narrow } from '../../query/escape';
import { preferForView } from '../preferences';
import { keepInTab, readFromTab } from '../tab-storage';
import {
  ALL_TIME,
  pinnedFilter,
  readSearchState,
  withoutValue,
  withValue,
  type PinnedFilter,
  type SearchState,
} from '../../search/state';

export interface SearchOptions {
  /** Names the page in preferences and saved searches. */
  view: string;
  instance: string;
  initial: unknown;
  /** The host page's query, which every request also obeys. It is no part of the state. */
  fixedFilter?: string;
  defaults: () => SearchState;
  /** Mends a state that the page cannot use, such as a sort that its grouping lacks. */
  repair: (state: SearchState) => SearchState;
  now: () => number;
  /** When the first search ends, if not now. */
  asOf?: number;
  onChange: (state: SearchState) => void;
}

export interface Selection {
  /** The keys of the selected rows or, with `isAllMatches`, nothing. */
  keys: ReadonlySet<string>;
  isAllMatches: boolean;
}

/** Where a drill-down came from. It lasts while the view still shows what was drilled into. */
interface ReturnLink {
  from: SearchState;
  into: Partial<SearchState>;
}

const NOTHING: Selection = { keys: new Set(), isAllMatches: false };

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function matchesOf({
  query,
  criteria,
  exclusions,
  time_range,
  grouped,
  groupBy,
  scope,
}: SearchState): unknown {
  return [query, criteria, exclusions, time_range, grouped, groupBy, scope];
}

export class SearchStore {
  readonly view: string;
  readonly $view;
  /** The view without the open row, for the parts that need not be drawn again at each step through a list. */
  readonly $search;
  readonly $filter: ReadableAtom<PinnedFilter>;
  readonly $selection = atom(NOTHING);
  readonly $cursor = atom({ index: 0, focusRequest: 0 });
  readonly $returnLink;
  private readonly $fixedFilter;
  private wantsFocus = false;

  constructor(private readonly options: SearchOptions) {
    this.view = options.view;
    // `revision` rises when the same view must be read again.
    this.$view = atom({
      state: this.read(options.initial),
      asOf: options.asOf ?? options.now(),
      revision: 0,
    });
    let search: typeof this.$view.value | undefined;
    this.$search = computed(this.$view, (view) => {
      const next = { ...view, state: { ...view.state, open: undefined } };
      return (search = search && isSame(search, next) ? search : next);
    });
    this.$fixedFilter = atom(options.fixedFilter);
    this.$filter = computed([this.$search, this.$fixedFilter], ({ state, asOf }, fixed) =>
      pinnedFilter(fixed ? { ...state, query: narrow(state.query, bracketed(fixed)) } : state, asOf),
    );
    this.$returnLink = atom(readFromTab<ReturnLink>(`return ${options.instance}`));
    this.checkReturnLink();
  }

  get state(): SearchState {
    return this.$view.get().state;
  }

  /** For a change by the person. Anything that changes what matches goes back to the first page. */
  change(change: Partial<SearchState>): void {
    const keepsPage = Object.keys(change).every((name) => name === 'open');
    const next = this.options.repair({ ...this.state, ...(!keepsPage && { fromRow: 1 }), ...change });
    if (this.show(next)) this.options.onChange(next);
  }

  /** For a state from outside, such as the address. It is not reported back. */
  restore(state: unknown): void {
    this.show(this.read(state));
  }

  apply(saved: unknown): void {
    this.change({ ...this.read(saved), maxRows: this.state.maxRows, open: undefined });
  }

  /** Searches as of now, which takes in whatever has arrived. */
  search(query = this.state.query): void {
    const { revision } = this.$view.get();
    this.change({ query });
    this.$view.set({ state: this.state, asOf: this.options.now(), revision: revision + 1 });
    this.clearSelection();
  }

  /** Takes in whatever has arrived, on the same page. Rows that nobody has seen must not join a selection. */
  catchUp(): void {
    this.$view.set({ ...this.$view.get(), asOf: this.options.now() });
    if (this.$selection.get().isAllMatches) this.clearSelection();
  }

  fixFilter(filter: string): void {
    this.$fixedFilter.set(filter);
    this.clearSelection();
    this.change({ fromRow: 1, open: undefined });
  }

  /** Reads the same rows again after a change to them. */
  refresh({ focusRows = false } = {}): void {
    const view = this.$view.get();
    this.wantsFocus ||= focusRows;
    this.$view.set({ ...view, revision: view.revision + 1 });
  }

  /** Whether the rows that just arrived should take the focus. Asking clears it. */
  takeFocusWish(): boolean {
    const { wantsFocus } = this;
    this.wantsFocus = false;
    return wantsFocus;
  }

  moveCursor(index: number, shouldFocus: boolean): void {
    this.$cursor.set({ index, focusRequest: shouldFocus ? this.$cursor.get().focusRequest + 1 : 0 });
  }

  /** A page's only grouping is remembered. One of several belongs to the question being asked. */
  setGrouped(grouped: boolean, groupBy?: string): void {
    if (!groupBy) preferForView(this.view, { grouped });
    this.change({ grouped, groupBy });
  }

  setPageSize(maxRows: number): void {
    preferForView(this.view, { maxRows });
    this.change({ maxRows });
  }

  /** A value is included, excluded or neither, never both. */
  setFacet(field: string, value: string, mode: 'include' | 'exclude' | undefined): void {
    const { criteria, exclusions } = this.state;
    this.change({
      criteria: (mode === 'include' ? withValue : withoutValue)(criteria, field, value),
      exclusions: (mode === 'exclude' ? withValue : withoutValue)(exclusions, field, value),
    });
  }

  readonly filter = (field: string, value: string, isExcluded: boolean): void => {
    const query = narrow(this.state.query, (isExcluded ? '-' : '') + clause(field, value));
    this.change({ query, ...(isExcluded && { open: undefined }) });
  };

  readonly searchEverywhere = (value: string): void => {
    this.drillDown({ query: clause(undefined, value), criteria: {}, exclusions: {}, time_range: ALL_TIME });
  };

  drillDown(into: Partial<SearchState>): void {
    const from = this.state;
    this.change({ ...into, open: undefined });
    this.setReturnLink({ from, into });
  }

  goBack(): void {
    const link = this.$returnLink.get();
    if (link) this.change(this.read(link.from));
    this.setReturnLink(undefined);
  }

  select(keys: string[], isSelected: boolean, pageKeys: string[]): void {
    const current = this.$selection.get();
    const next = new Set(current.isAllMatches ? pageKeys : current.keys);
    for (const key of keys) next[isSelected ? 'add' : 'delete'](key);
    this.$selection.set({ keys: next, isAllMatches: false });
  }

  selectAllMatches(): void {
    this.$selection.set({ keys: new Set(), isAllMatches: true });
  }

  clearSelection(): void {
    this.$selection.set(NOTHING);
  }

  private read(state: unknown): SearchState {
    return this.options.repair(readSearchState(state, this.options.defaults()));
  }

  private show(next: SearchState): boolean {
    const view = this.$view.get();
    if (isSame(view.state, next)) return false;
    const isNewSearch = !isSame(matchesOf(view.state), matchesOf(next));
    this.$view.set({ ...view, state: next, asOf: isNewSearch ? this.options.now() : view.asOf });
    if (!isSame({ ...view.state, open: undefined }, { ...next, open: undefined })) {
      // Rows that are out of sight must not be acted on.
      if (isNewSearch || !this.$selection.get().isAllMatches) this.clearSelection();
      this.moveCursor(0, false);
    }
    this.checkReturnLink();
    return true;
  }

  private checkReturnLink(): void {
    const link = this.$returnLink.get();
    if (!link) return;
    const { query = '', criteria = {} } = link.into;
    const keepsCriteria = Object.keys(criteria).some((field) => {
      return !link.from.criteria[field] && isSame(criteria[field], this.state.criteria[field]);
    });
    const keepsQuery = query !== link.from.query && query !== '' && this.state.query.includes(query);
    const isUntouched = isSame({ ...this.state, ...link.into }, this.state);
    if (!keepsCriteria && !keepsQuery && !isUntouched) this.setReturnLink(undefined);
  }

  private setReturnLink(link: ReturnLink | undefined): void {
    this.$returnLink.set(link);
    keepInTab(`return ${this.options.instance}`, link);
  }
}
