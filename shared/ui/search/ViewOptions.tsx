import type { ReactNode } from 'react';
import { useComposition } from '../../element/use-composition';
import { defineMessages, fill, useMessages } from '../catalogue';
import { Checkbox, Choice, LinkButton } from '../controls';
import { SelectField } from '../Field';
import { Heading, Stack } from '../layout';
import { preferForView, type ViewPreferences } from '../preferences';
import { FOLDING_WIDTH, isChosen, type Column } from '../table/columns';
import { PAGE_SIZES, type SearchState } from '../../search/state';
import type { SearchStore } from './store';

const messages = defineMessages('view-options', {
  columns: 'Columns',
  order: 'Order',
  DESC: fill('{column}, highest first'),
  ASC: fill('{column}, lowest first'),
  pageSize: 'Rows per page',
  reset: 'Reset columns',
});

interface Props {
  store: SearchStore;
  state: SearchState;
  columns: Column<never>[];
  tableWidth: number;
  preferences: ViewPreferences;
}

export function ViewOptions({
  store,
  state: { sort, maxRows },
  columns,
  tableWidth,
  preferences,
}: Props): ReactNode {
  const t = useMessages(messages);
  const { columns: chosen } = useComposition();
  const isFixed = columns.some(({ id }) => chosen.includes(id));
  const sorts = columns.flatMap(({ sortField: field, label }) => {
    return field
      ? (['DESC', 'ASC'] as const).map((order) => ({ field, order, text: t[order]({ column: label }) }))
      : [];
  });

  function sortBy(index: number): void {
    const { field, order } = sorts[index] ?? sort;
    store.change({ sort: { field, order } });
  }

  return (
    <Stack>
      <SelectField
        label={t.order}
        options={[...sorts.keys()]}
        labelOf={(index) => sorts[index]?.text ?? ''}
        value={sorts.findIndex(({ field, order }) => field === sort.field && order === sort.order)}
        onChange={sortBy}
      />
      <SelectField
        label={t.pageSize}
        options={[...new Set([...PAGE_SIZES, maxRows])]}
        labelOf={String}
        value={maxRows}
        onChange={(size) => store.setPageSize(size)}
      />
      {tableWidth >= FOLDING_WIDTH && !isFixed && (
        <div role="group" aria-label={t.columns}>
          <Heading>{t.columns}</Heading>
          {columns.slice(1).map((column) => (
            <Choice key={column.id}>
              <Checkbox
                checked={isChosen(column, tableWidth, preferences)}
                onChange={(event) =>
                  preferForView(store.view, {
                    shown: { ...preferences.shown, [column.id]: event.currentTarget.checked },
                  })
                }
              />
              {column.label}
            </Choice>
          ))}
          <LinkButton onClick={() => preferForView(store.view, { shown: {}, widths: {} })}>
            {t.reset}
          </LinkButton>
        </div>
      )}
    </Stack>
  );
}
