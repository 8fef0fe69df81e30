import { useStore } from '@nanostores/react';
import { ChevronDown, Columns3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../catalogue';
import { Button, IconButton, LinkButton } from '../controls';
import { Muted, Row, Spacer, Strong } from '../layout';
import { onDemand } from '../lazy';
import { Menu, MenuItem } from '../Menu';
import { Popover } from '../Popover';
import type { ViewPreferences } from '../preferences';
import { Boundary, Loading, Spinner } from '../States';
import { color } from '../tokens';
import { steady } from '../steady';
import type { SearchConfig, ShownPage, Target } from './config';
import { searchMessages } from './messages';
import { NewItems } from './NewItems';
import type { SearchStore } from './store';

const ViewOptions = onDemand(async () => (await import('./ViewOptions')).ViewOptions);

interface Props<Row> {
  store: SearchStore;
  config: SearchConfig<Row>;
  page: ShownPage<Row> | undefined;
  isLoading: boolean;
  tableWidth: number;
  preferences: ViewPreferences;
}

export const ResultsHeader = steady(function ResultsHeader<Row>({
  store,
  config,
  page,
  isLoading,
  tableWidth,
  preferences,
}: Props<Row>): ReactNode {
  const t = useMessages(searchMessages);
  const { words, columns, source, groupings } = config;
  const { state } = useStore(store.$search);
  const chosen = state.grouped ? groupings.find(({ field }) => field === state.groupBy) : undefined;
  const grouping = (
    <>
      {chosen?.label ?? t.ungrouped}
      <ChevronDown />
    </>
  );
  const isUnknown = page?.unfinished && page.itemCount === 0;
  return (
    <Bar $wrap>
      <span aria-live="polite">
        {page && !isUnknown && <Strong>{words.items(page.itemCount)}</Strong>}{' '}
        {page?.unfinished && !isUnknown && <Muted>{t.soFar} </Muted>}
        {page?.grouped && !isUnknown && <Muted>{t.inGroups({ groups: words.groups(page.total) })}</Muted>}
      </span>
      {page && isLoading && <Spinner />}
      {source.count && <NewItems {...{ store, words }} count={source.count} />}
      <Spacer />
      <Row $gap={0}>
        {groupings.length > 0 && (
          <Menu as={Quiet} trigger={grouping} label={t.grouping} placement="bottom-end">
            <MenuItem isChosen={!chosen} onSelect={() => store.setGrouped(false)}>
              {t.ungrouped}
            </MenuItem>
            {groupings.map((way) => (
              <MenuItem
                key={way.label}
                isChosen={way === chosen}
                onSelect={() => store.setGrouped(true, way.field)}
              >
                {way.label}
              </MenuItem>
            ))}
          </Menu>
        )}
        <Popover
          as={IconButton}
          trigger={<Columns3 />}
          label={t.view}
          title={t.view}
          isIconOnly
          placement="bottom-end"
        >
          {() => (
            <Boundary fallback={<Loading />}>
              <ViewOptions {...{ store, state, columns, tableWidth, preferences }} />
            </Boundary>
          )}
        </Popover>
      </Row>
    </Bar>
  );
});

export function SelectionBar<Row>({
  store,
  config,
  target,
}: {
  store: SearchStore;
  config: SearchConfig<Row>;
  target: Target<Row>;
}): ReactNode {
  const t = useMessages(searchMessages);
  const { page, rows } = target;
  const count = page.grouped ? config.words.groups : config.words.items;
  return (
    <SelectedBar $wrap role="group" aria-label={t.selection}>
      <Strong>
        {rows === 'all'
          ? t.allSelected({ items: count(page.total) })
          : t.selected({ items: count(rows.length) })}
      </Strong>
      {rows !== 'all' && rows.length < page.total && (
        <LinkButton onClick={() => store.selectAllMatches()}>{t.selectAll({ count: page.total })}</LinkButton>
      )}
      <LinkButton onClick={() => store.clearSelection()}>{t.clearSelection}</LinkButton>
      <Spacer />
      {config.bulkActions?.(target)}
    </SelectedBar>
  );
}

const Bar = styled(Row)`
  flex: none;
  min-height: 44px;
  padding: 4px 4px 4px 12px;
  row-gap: 4px;
`;

const SelectedBar = styled(Bar)`
  padding-right: 8px;
  background: ${color.accentSoft};
`;

const Quiet = styled(Button).attrs({ $look: 'quiet' })`
  font-size: 12px;
`;
