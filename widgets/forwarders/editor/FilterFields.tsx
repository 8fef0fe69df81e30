import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_FILTERS, type FilterSettings } from '../../../shared/api/forwarders';
import { conditionsOf, type Condition } from '../../../shared/forwarders/basic';
import type { FieldCatalogue } from '../../../shared/query/fields';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button } from '../../../shared/ui/controls';
import { Muted, Row, Stack } from '../../../shared/ui/layout';
import { PageTabs } from '../../../shared/ui/PageTabs';
import { editorMessages, forwarderMessages } from '../messages';
import { withConditions, type FilterDraft } from './draft';
import { ConditionRow, FilterRow } from './FilterRows';

const NEW_CONDITION: Condition = { field: 'type', isNegated: false, values: [] };
const NEW_FILTER: FilterSettings = { name: '', action: 'INCLUDE', enabled: true, query: '' };

function replaced<T>(list: T[], index: number, next: T | undefined): T[] {
  return next ? list.with(index, next) : list.toSpliced(index, 1);
}

interface Props {
  draft: FilterDraft;
  fields: FieldCatalogue;
  onChange: (draft: FilterDraft) => void;
}

export function FilterFields({ draft, fields, onChange }: Props): ReactNode {
  const t = { ...useMessages(forwarderMessages), ...useMessages(editorMessages) };
  const { filters, conditions } = draft;
  const asList = conditions ?? conditionsOf(filters);
  const setConditions = (next: Condition[]): void => onChange(withConditions(draft, next, t.basicName));
  return (
    <Stack as="section" $gap={8} aria-label={t.filters}>
      <PageTabs
        label={t.mode}
        tabs={[
          { id: 'basic', label: t.basic, whyNot: asList ? undefined : t.notBasic },
          { id: 'custom', label: t.custom },
        ]}
        current={conditions ? 'basic' : 'custom'}
        onChange={(mode) =>
          onChange(
            mode === 'basic' ? { conditions: asList, filters: asList?.length ? filters : [] } : { filters },
          )
        }
      />
      <Muted>
        {(conditions ?? filters).length === 0 ? t.unfiltered : conditions ? t.basicHint : t.customHint}
      </Muted>
      {conditions
        ? conditions.map((condition, index) => (
            <ConditionRow
              key={index}
              {...{ condition, index }}
              onChange={(next) => setConditions(replaced(conditions, index, next))}
            />
          ))
        : filters.map((filter, index) => (
            <FilterRow
              key={index}
              {...{ filter, index, fields }}
              onChange={(next) => onChange({ filters: replaced(filters, index, next) })}
            />
          ))}
      <Row>
        <Button
          disabled={filters.length >= MAX_FILTERS}
          onClick={() =>
            conditions
              ? setConditions([...conditions, NEW_CONDITION])
              : onChange({ filters: [...filters, NEW_FILTER] })
          }
        >
          <Plus />
          {conditions ? t.addCondition : t.addFilter}
        </Button>
      </Row>
    </Stack>
  );
}
