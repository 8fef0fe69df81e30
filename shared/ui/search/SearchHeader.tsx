import { useStore } from '@nanostores/react';
import { ArrowLeft, Bookmark, ChevronDown, Download, ListFilter } from 'lucide-react';
import { useState, type ReactNode, type RefObject } from 'react';
import { styled } from 'styled-components';
import { listFavorites } from '../../api/favorites';
import { useComposition } from '../../element/use-composition';
import { useMessages } from '../catalogue';
import { Button, LinkButton } from '../controls';
import { Row, Stack } from '../layout';
import { onDemand } from '../lazy';
import { kitMessages } from '../messages';
import { PageTitle } from '../PageTitle';
import { Popover } from '../Popover';
import { Boundary } from '../States';
import { useTenant } from '../tenant';
import { steady } from '../steady';
import type { SearchConfig, ShownPage } from './config';
import { Facets } from './Facets';
import { FilterChips } from './FilterChips';
import { searchMessages } from './messages';
import { QueryBar } from './QueryBar';
import type { SearchStore } from './store';
import { TimeRangeMenu } from './TimeRangeMenu';

const SavedSearches = onDemand(async () => (await import('./SavedSearches')).SavedSearches);
const FixedFilter = onDemand(async () => (await import('./FixedFilter')).FixedFilter);
const ExportDialog = onDemand(async () => (await import('./ExportDialog')).ExportDialog);

interface Props<Row> {
  store: SearchStore;
  config: SearchConfig<Row>;
  page: ShownPage<Row> | undefined;
  queryInput: RefObject<HTMLInputElement | null>;
  hasFacetsButton: boolean;
  isNarrow: boolean;
}

export const SearchHeader = steady(function SearchHeader<Row>({
  store,
  config,
  page,
  queryInput,
  hasFacetsButton,
  isNarrow,
}: Props<Row>): ReactNode {
  const t = useMessages(searchMessages);
  const kit = useMessages(kitMessages);
  const { can } = useTenant();
  const { hidden, filter } = useComposition();
  const hasQuery = !hidden.includes('query');
  const { words, fields, source, facets, isCompact, list } = config;
  const { state } = useStore(store.$search);
  const pinned = useStore(store.$filter).time_range;
  const returnLink = useStore(store.$returnLink);
  const [exporting, setExporting] = useState<ShownPage<Row>>();
  const saved = (
    <>
      {t.savedSearches}
      <ChevronDown />
    </>
  );
  const filters = (
    <>
      <ListFilter />
      {t.filters}
    </>
  );
  const exportButton = (source.startExport ?? source.exportFile) && (
    <Button aria-label={t.export} disabled={!page?.total} onClick={() => setExporting(page)}>
      {isNarrow ? <Download /> : t.export}
    </Button>
  );
  return (
    <Stack part="header" $gap={isCompact ? 8 : 12}>
      {config.back}
      {!isCompact && !hidden.includes('title') && (
        <PageTitle title={words.title} isNarrow={isNarrow}>
          {can(listFavorites) && !list && !config.hasNoSavedSearches && hasQuery && (
            <Popover
              trigger={isNarrow ? <Bookmark /> : saved}
              label={t.savedSearches}
              isIconOnly={isNarrow}
              placement="bottom-end"
            >
              {(close) => (
                <Boundary fallback={kit.loading}>
                  <SavedSearches
                    store={store}
                    validate={async (query, signal) =>
                      (await source.validate?.(query, signal)) ?? { valid: true }
                    }
                    shareLabel={words.shareSearch}
                    onDone={close}
                  />
                </Boundary>
              )}
            </Popover>
          )}
          {exportButton}
          {list?.actions ?? config.actions}
        </PageTitle>
      )}
      {config.tabs}
      {hasQuery && (
        <QueryBar
          query={state.query}
          {...{ words, fields, source }}
          input={queryInput}
          onSearch={(query) => store.search(query)}
        >
          {isCompact ? (
            exportButton
          ) : list ? (
            list.filters
          ) : config.range !== undefined ? (
            config.range
          ) : (
            <TimeRangeMenu
              range={state.time_range}
              pinned={pinned}
              onChange={(time_range) => store.change({ time_range })}
            />
          )}
        </QueryBar>
      )}
      <Applied $wrap>
        {hasFacetsButton && (
          <Popover trigger={filters} label={t.filters}>
            {() => <Facets store={store} config={config} />}
          </Popover>
        )}
        {returnLink && (
          <LinkButton onClick={() => store.goBack()}>
            <Row as="span" $gap={4}>
              <ArrowLeft />
              {t.back}
            </Row>
          </LinkButton>
        )}
        <Boundary>{filter && <FixedFilter filter={filter} />}</Boundary>
        {!list && <FilterChips {...{ store, state, facets }} />}
      </Applied>
      <Boundary>
        {exporting && (
          <ExportDialog
            view={store.view}
            page={exporting}
            {...{ words, source }}
            onClose={() => setExporting(undefined)}
          />
        )}
      </Boundary>
    </Stack>
  );
});

const Applied = styled(Row)`
  &:empty {
    display: none;
  }
`;
