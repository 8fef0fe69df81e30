import { Download, LayoutGrid } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { exportTiles, type Placement } from '../../shared/api/dashboard';
import { asMerlonError } from '../../shared/client/errors';
import { wallClock } from '../../shared/time/zone';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { useDisplay } from '../../shared/ui/display';
import { useFocusKeeper } from '../../shared/ui/focus';
import { useUnsavedWarning, useWidth } from '../../shared/ui/hooks';
import { Row, Stack } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { useAction } from '../../shared/ui/request';
import { saveFile } from '../../shared/ui/save-file';
import type { SearchProps } from '../../shared/ui/search/use-search-store';
import { Empty, Failure, Loading, Notice } from '../../shared/ui/States';
import { keepInTab, readFromTab } from '../../shared/ui/tab-storage';
import { useTenant } from '../../shared/ui/tenant';
import { DEFAULT_FILTERS } from '../../shared/ui/tiles/filters';
import { TileCard, type TileOutcome } from '../../shared/ui/tiles/TileCard';
import { useToast } from '../../shared/ui/Toasts';
import { color } from '../../shared/ui/tokens';
import { AddTile } from './AddTile';
import { settled } from './arrange';
import { exportedFigures } from './export';
import { FilterBar } from './FilterBar';
import { Grid, WIDTH_FOR_GRID } from './Grid';
import { LayoutMenu } from './LayoutMenu';
import { dashboardMessages } from './messages';
import { tileOf } from './tile-ids';
import { useLayouts, withPart, type LayoutShelf } from './use-layouts';
import { useView } from './use-view';

const PINNED_HEADER_HEIGHT = 128;

export function Dashboard(props: SearchProps): ReactNode {
  const shelf = useLayouts();
  return shelf ? <Board {...props} shelf={shelf} /> : <Loading isLarge />;
}

/** The arrangement being edited. It is kept in the tab, so that a visit to another page loses nothing. */
function useDraft(name: string): [Placement[] | undefined, (items: Placement[] | undefined) => void] {
  const { actor, instance } = useTenant();
  const key = `arrangement ${actor.id} ${instance}`;
  const [draft, setDraft] = useState(() => readFromTab<{ name: string; items: Placement[] }>(key));
  return [
    draft?.name === name ? draft.items : undefined,
    (items) => {
      setDraft(items && { name, items });
      keepInTab(key, items && { name, items });
    },
  ];
}

function Board({ shelf, ...props }: SearchProps & { shelf: LayoutShelf }): ReactNode {
  const t = useMessages(dashboardMessages);
  const kit = useMessages(kitMessages);
  const { client, tenant, emit, addressOf } = useTenant();
  const { timeZone } = useDisplay();
  const toast = useToast();
  const root = useRef<HTMLDivElement>(null);
  const width = useWidth(root);
  const view = useView(shelf, props);
  const { layout, filters } = view;
  const [draft, setDraft] = useDraft(layout.name);
  const saving = useAction();
  const exporting = useAction();
  const outcomes = useRef(new Map<string, TileOutcome>());
  const isReady = useRef(false);
  const stored = settled(layout.layout.items);
  const items = draft ?? stored;
  const [isNarrow, isGrid] = [width < NARROW_WIDTH, width >= WIDTH_FOR_GRID];
  useUnsavedWarning(JSON.stringify(items) !== JSON.stringify(stored));
  useFocusKeeper(root);

  function note(id: string, outcome: TileOutcome): void {
    outcomes.current.set(id, outcome);
    if (!outcome.data || isReady.current) return;
    isReady.current = true;
    emit('ready', {});
  }

  async function save(): Promise<void> {
    await shelf.change((all) => withPart(all, layout, { items }));
    setDraft(undefined);
    toast({ text: t.saved({ name: layout.name }) });
  }

  async function exportFigures(): Promise<void> {
    const shown = items.flatMap(({ i }) => outcomes.current.get(i) ?? []);
    const body = { figures: exportedFigures(shown, addressOf, t.notLoaded) };
    try {
      const file = await client.call(exportTiles, { query: { time_zone: timeZone }, body });
      saveFile(file, `dashboard-${tenant.org_key}-${wallClock(Date.now(), timeZone).slice(0, 10)}.csv`);
      toast({ text: t.exported });
    } catch (error) {
      toast({ text: t.exportFailed({ reason: asMerlonError(error).message }), isError: true, cause: error });
    }
  }

  const buttons = draft ? (
    <Row key="arranging" $wrap>
      <AddTile items={draft} onChange={setDraft} />
      <Button onClick={() => setDraft(undefined)}>{kit.cancel}</Button>
      <Button $look="primary" aria-busy={saving.isBusy} onClick={() => saving.run(save)}>
        {t.saveLayout}
      </Button>
    </Row>
  ) : (
    <Row key="viewing">
      <Button
        aria-label={t.export}
        aria-busy={exporting.isBusy}
        disabled={items.length === 0}
        onClick={() => exporting.run(exportFigures)}
      >
        {isNarrow ? <Download /> : t.export}
      </Button>
      {shelf.maySave && (
        <Button
          aria-label={t.arrange}
          disabled={Boolean(shelf.whyNotSave ?? shelf.error)}
          title={shelf.whyNotSave}
          onClick={() => setDraft(stored)}
        >
          {isNarrow ? <LayoutGrid /> : t.arrange}
        </Button>
      )}
    </Row>
  );

  return (
    <ScrollingPage
      ref={root}
      tabIndex={-1}
      $isNarrow={isNarrow}
      style={{ outline: 'none', scrollPaddingTop: draft && PINNED_HEADER_HEIGHT }}
    >
      <Header part="header" $isPinned={Boolean(draft) && !isNarrow}>
        <PageTitle title={t.title} isNarrow={isNarrow} aside={!draft && <LayoutMenu {...{ shelf, view }} />}>
          {buttons}
        </PageTitle>
        {shelf.error && <Failure error={shelf.error} title={t.layoutsFailed} onRetry={shelf.reload} />}
        {draft && saving.error && <Failure error={saving.error} />}
        {draft ? (
          <Notice>{isGrid ? t.arrangeHint : t.arrangeNarrowHint}</Notice>
        ) : (
          <FilterBar {...{ shelf, view }} />
        )}
      </Header>
      {items.length === 0 && (
        <Empty icon={LayoutGrid} title={t.noTiles} hint={draft ? t.noTilesArranging : t.noTilesHint} />
      )}
      {width > 0 && (
        <Grid {...{ items, isGrid }} onChange={draft && setDraft}>
          {(item, controls) => {
            const tile = tileOf(item);
            return (
              tile && (
                <TileCard
                  {...{ ...tile, filters, controls }}
                  onOutcome={(outcome) => note(item.i, outcome)}
                  onResetFilters={() => view.show(layout, DEFAULT_FILTERS)}
                />
              )
            );
          }}
        </Grid>
      )}
    </ScrollingPage>
  );
}

// While arranging, it stays in view over the page's own padding, so that Save is always in reach.
const Header = styled(Stack)<{ $isPinned: boolean }>`
  ${({ $isPinned }) =>
    $isPinned &&
    `position: sticky; top: -16px; z-index: 3; margin: -16px -16px -12px; padding: 16px 16px 12px; background: ${color.background};`}
`;
