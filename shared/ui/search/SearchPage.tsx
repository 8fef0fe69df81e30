import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useComposition } from '../../element/use-composition';
import { useMessages } from '../catalogue';
import { Button } from '../controls';
import { useFocusKeeper } from '../focus';
import { useMeasuredWidth } from '../hooks';
import { onDemand } from '../lazy';
import { kitMessages } from '../messages';
import { NARROW_WIDTH, PANEL_WIDTH, WIDTH_FOR_PANEL_BESIDE } from '../page';
import { Boundary, Loading } from '../States';
import { useTenant } from '../tenant';
import { color, line, paintedApart } from '../tokens';
import { PivotsContext } from '../ValueMenu';
import type { SearchConfig, Target } from './config';
import { Facets } from './Facets';
import { searchMessages } from './messages';
import { Results } from './Results';
import { SearchHeader } from './SearchHeader';
import type { SearchStore } from './store';
import { usePage } from './use-page';

const KeysDialog = onDemand(async () => (await import('./KeysDialog')).KeysDialog);

const WIDTH_FOR_FACETS_BESIDE = 800;

function isTyping(target: EventTarget): boolean {
  return target instanceof Element && target.matches('input:not([type=checkbox]), textarea, select');
}

/** Query, time range, facets, table, selection, side panel and export, for whatever an area configures. */
export function SearchPage<Row>({
  store,
  config,
}: {
  store: SearchStore;
  config: SearchConfig<Row>;
}): ReactNode {
  const t = useMessages(searchMessages);
  const kit = useMessages(kitMessages);
  const { isEmbedded, emit } = useTenant();
  const { hidden } = useComposition();
  const { isCompact } = config;
  const root = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLElement>(null);
  const queryInput = useRef<HTMLInputElement>(null);
  const [showsKeys, setShowsKeys] = useState(false);
  const { open } = useStore(store.$view).state;
  const { keys, isAllMatches } = useStore(store.$selection);
  const request = usePage(store, config);
  useFocusKeeper(root);
  const page = request.data;
  const rows = page?.rows ?? [];

  const measured = useMeasuredWidth(root);
  const width = measured ?? 0;
  const hasPanel = Boolean(open) && !hidden.includes('panel');
  const hasFacets = !config.list && !hidden.includes('facets');
  const isCovered = hasPanel && width < WIDTH_FOR_PANEL_BESIDE;
  const hasRoomForFacets = width - (hasPanel && !isCovered ? PANEL_WIDTH : 0) >= WIDTH_FOR_FACETS_BESIDE;
  const chosen = rows.filter((row) => keys.has(config.keyOf(row)));
  const hasSelection = config.bulkActions && rows.length > 0 && (isAllMatches || chosen.length > 0);
  const selected: Target<Row> | undefined =
    page && hasSelection ? { page, rows: isAllMatches ? 'all' : chosen } : undefined;
  const openRow = rows.find((row) => config.idOf(row) === open);

  useEffect(() => {
    // In the console the keys should work at once. On someone else's page, the focus is not ours to take.
    if (!isEmbedded && !isCompact && document.activeElement === document.body) root.current?.focus();
  }, [isEmbedded, isCompact]);

  useEffect(() => {
    if (isCovered && store.$cursor.get().focusRequest > 0) panel.current?.focus();
  }, [isCovered, store]);

  function openAt(index: number): void {
    const row = rows[index];
    if (!row) return;
    store.change({ open: config.idOf(row) });
    store.moveCursor(index, true);
    if (config.recordOf) emit('select', config.recordOf(row));
  }

  function closePanel(): void {
    store.change({ open: undefined });
    store.moveCursor(cursorIndex(), true);
  }

  function cursorIndex(): number {
    return Math.min(store.$cursor.get().index, rows.length - 1);
  }

  function actionFor({ key, target }: KeyboardEvent): (() => void) | undefined {
    const index = cursorIndex();
    const row = rows[index];
    const isOnRow = target instanceof Element && target.matches('[role=row]');
    const step = {
      j: 1,
      k: -1,
      ...(isOnRow && { ArrowDown: 1, ArrowUp: -1, Home: -Infinity, End: Infinity }),
    }[key];
    if (key === '/') return () => queryInput.current?.select();
    if (key === '?') return () => setShowsKeys(true);
    if (key === 'Escape') return open ? closePanel : selected && (() => store.clearSelection());
    if (!page || !row) return undefined;
    if (step) {
      const hasStarted = isOnRow || open !== undefined || store.$cursor.get().focusRequest > 0;
      const next = Math.min(Math.max(index + (hasStarted ? step : 0), 0), rows.length - 1);
      return () => (open ? openAt(next) : store.moveCursor(next, true));
    }
    if (key === 'Enter' && isOnRow) return () => openAt(index);
    if ((key === 'x' || (key === ' ' && isOnRow)) && config.bulkActions) {
      return () =>
        store.select(
          [config.keyOf(row)],
          !isAllMatches && !keys.has(config.keyOf(row)),
          rows.map(config.keyOf),
        );
    }
    const shortcut = config.shortcuts.find((candidate) => candidate.key === key);
    // With the panel open, a key acts on what the panel shows or on nothing.
    const subject = open && !isOnRow ? openRow : row;
    const onWhat = selected ?? (subject && { page, rows: [subject] });
    return shortcut && onWhat && !request.isLoading ? () => shortcut.run(onWhat) : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const leaveBox = event.key === 'Escape' ? () => root.current?.focus() : undefined;
    const action = isTyping(event.target) ? leaveBox : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  return (
    // Without the query bar, nobody could see or undo what a pivot adds to the query.
    <PivotsContext.Provider value={hidden.includes('query') ? undefined : store}>
      <Page ref={root} tabIndex={-1} onKeyDown={onKeyDown}>
        {/* Drawn before the width is known, the table would measure a layout that is about to change. */}
        {measured !== undefined && (
          <Main inert={isCovered} $isNarrow={width < NARROW_WIDTH} $isCompact={isCompact}>
            <SearchHeader
              {...{ store, config, page, queryInput }}
              hasFacetsButton={hasFacets && !hasRoomForFacets}
              isNarrow={width < NARROW_WIDTH}
            />
            <Columns style={{ minHeight: isCompact ? 200 : 300 }}>
              {hasFacets && hasRoomForFacets && (
                <FacetColumn aria-label={t.filters} part="facets">
                  {page && <Facets store={store} config={config} />}
                </FacetColumn>
              )}
              <Results
                {...{ store, config, request, selected }}
                onOpen={openAt}
                onShowKeys={() => setShowsKeys(true)}
              />
            </Columns>
          </Main>
        )}
        {open && hasPanel && (
          <SidePanel
            ref={panel}
            tabIndex={-1}
            aria-label={config.words.panel}
            part="panel"
            $isCovering={isCovered}
          >
            <Boundary
              fallback={<Loading isLarge />}
              beforeFailure={
                <Button style={{ marginBottom: 12 }} onClick={closePanel}>
                  {kit.close}
                </Button>
              }
            >
              {config.panel(open, openRow, page, closePanel)}
            </Boundary>
          </SidePanel>
        )}
        <Boundary>
          {showsKeys && <KeysDialog extra={config.shortcuts} onClose={() => setShowsKeys(false)} />}
        </Boundary>
      </Page>
    </PivotsContext.Provider>
  );
}

const Page = styled.div`
  position: relative;
  display: flex;
  height: 100%;
  outline: none;
`;

const Main = styled.div<{ $isNarrow: boolean; $isCompact?: boolean }>`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: ${({ $isCompact }) => ($isCompact ? 8 : 12)}px;
  min-width: 0;
  padding: ${({ $isNarrow }) => ($isNarrow ? 8 : 16)}px;
  ${({ $isCompact }) => $isCompact && 'padding-block: 8px;'}
  overflow: hidden auto;
`;

const Columns = styled.div`
  display: flex;
  flex: 1;
  gap: 4px;
`;

const FacetColumn = styled.section`
  flex: none;
  width: 196px;
  margin-left: -4px;
  padding-left: 4px;
  overflow: hidden auto;
  ${paintedApart}
`;

const SidePanel = styled.aside<{ $isCovering: boolean }>`
  flex: none;
  ${({ $isCovering }) => ($isCovering ? 'position: absolute; inset: 0; z-index: 6;' : `width: ${PANEL_WIDTH}px; border-left: ${line};`)}
  padding: 16px;
  overflow: hidden auto;
  scroll-padding-top: 96px;
  outline: none;
  background: ${color.surface};
  ${paintedApart}
`;
