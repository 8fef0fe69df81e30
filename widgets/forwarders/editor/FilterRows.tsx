import { X } from 'lucide-react';
import { useContext, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import {
  FILTER_ACTIONS,
  MAX_FORWARDER_NAME_LENGTH,
  type FilterSettings,
} from '../../../shared/api/forwarders';
import { BASIC_FIELDS, choicesOf, isComplete, type Condition } from '../../../shared/forwarders/basic';
import { FIELD_VALUES } from '../../../shared/forwarders/filters';
import { clause } from '../../../shared/query/escape';
import type { FieldCatalogue } from '../../../shared/query/fields';
import { useMessages } from '../../../shared/ui/catalogue';
import { IconButton, Input, Select } from '../../../shared/ui/controls';
import { CheckField, FormContext, Problem } from '../../../shared/ui/Field';
import { Row, Spacer, Stack } from '../../../shared/ui/layout';
import { kitMessages } from '../../../shared/ui/messages';
import { QueryBar } from '../../../shared/ui/search/QueryBar';
import { color, line, radius } from '../../../shared/ui/tokens';
import { editorMessages, filterProblems, useTerm } from '../messages';
import { problemWithQuery } from './draft';
import { filterField } from './save';

const VALUES = Object.entries(FIELD_VALUES).flatMap(([field, values]) =>
  values.map((value) => ({ term: clause(field, value), weight: 1 })),
);
const SUGGESTING = { suggest: () => Promise.resolve(VALUES) };

interface RowProps<T> {
  index: number;
  /** Nothing removes the row. */
  onChange: (next: T | undefined) => void;
}

export function ConditionRow({
  condition,
  index,
  onChange,
}: RowProps<Condition> & { condition: Condition }): ReactNode {
  const t = useMessages(editorMessages);
  const term = useTerm();
  const { wasTried } = useContext(FormContext);
  const { field, isNegated, values } = condition;
  const [number, choices] = [index + 1, choicesOf(field)];
  const toggle = (choice: string, isOn: boolean): void =>
    onChange({
      ...condition,
      values: choices.filter((other) => (other === choice ? isOn : values.includes(other))),
    });
  return (
    <Frame role="group" aria-label={t.condition({ number })}>
      <Row>
        <Narrow
          aria-label={t.field}
          value={field}
          onChange={({ currentTarget }) =>
            onChange({ field: BASIC_FIELDS[currentTarget.selectedIndex] ?? field, isNegated, values: [] })
          }
        >
          {BASIC_FIELDS.map((name) => (
            <option key={name} value={name}>
              {term(name)}
            </option>
          ))}
        </Narrow>
        <Narrow
          aria-label={t.test}
          value={String(isNegated)}
          onChange={({ currentTarget }) =>
            onChange({ ...condition, isNegated: currentTarget.value === 'true' })
          }
        >
          <option value="false">{field === 'alert_id' ? t.present : t.anyOf}</option>
          <option value="true">{field === 'alert_id' ? t.absent : t.noneOf}</option>
        </Narrow>
        <Spacer />
        <IconButton aria-label={t.removeCondition({ number })} onClick={() => onChange(undefined)}>
          <X />
        </IconButton>
      </Row>
      {choices.length > 0 && (
        <Choices>
          {choices.map((choice) => (
            <CheckField
              key={choice}
              label={term(choice)}
              value={values.includes(choice)}
              onChange={(isOn) => toggle(choice, isOn)}
            />
          ))}
        </Choices>
      )}
      {wasTried && !isComplete(condition) && <Problem role="alert">{t.chooseValue}</Problem>}
      <Refusal index={index} />
    </Frame>
  );
}

export function FilterRow({
  filter,
  index,
  fields,
  onChange,
}: RowProps<FilterSettings> & { filter: FilterSettings; fields: FieldCatalogue }): ReactNode {
  const t = useMessages(editorMessages);
  const [problems, { required }] = [useMessages(filterProblems), useMessages(kitMessages)];
  const term = useTerm();
  const { wasTried } = useContext(FormContext);
  const input = useRef<HTMLInputElement>(null);
  const number = index + 1;
  const isNameless = wasTried && filter.name.trim() === '';
  const problem = wasTried && problemWithQuery(filter.query, fields);
  const setQuery = (query: string): void => onChange({ ...filter, query });
  return (
    <Frame role="group" aria-label={t.filter({ number })}>
      <Row $wrap>
        <Narrow
          aria-label={t.action}
          value={filter.action}
          onChange={({ currentTarget }) => onChange({ ...filter, action: currentTarget.value })}
        >
          {FILTER_ACTIONS.map((action) => (
            <option key={action} value={action}>
              {term(action)}
            </option>
          ))}
        </Narrow>
        <Input
          style={{ flex: '1 1 120px', width: 0 }}
          aria-label={t.filterName}
          aria-invalid={isNameless}
          placeholder={t.filterName}
          maxLength={MAX_FORWARDER_NAME_LENGTH}
          value={filter.name}
          onChange={({ currentTarget }) => onChange({ ...filter, name: currentTarget.value })}
        />
        <CheckField
          label={t.filterIsOn}
          value={filter.enabled}
          onChange={(enabled) => onChange({ ...filter, enabled })}
        />
        <IconButton
          style={{ marginInlineStart: 'auto' }}
          aria-label={t.removeFilter({ number })}
          onClick={() => onChange(undefined)}
        >
          <X />
        </IconButton>
      </Row>
      {isNameless && <Problem role="alert">{`${t.filterName}: ${required}`}</Problem>}
      <QueryBar
        query={filter.query}
        words={{ queryLabel: t.query, queryExample: t.filterExample }}
        source={SUGGESTING}
        onEdit={setQuery}
        {...{ fields, input }}
      />
      {problem && <Problem role="alert">{problem === 'SYNTAX' ? t.mendQuery : problems[problem]}</Problem>}
      <Refusal index={index} />
    </Frame>
  );
}

/** What the vendor said of this filter. */
function Refusal({ index }: { index: number }): ReactNode {
  const { error } = useContext(FormContext);
  return error?.field === filterField(index) && <Problem role="alert">{error.message}</Problem>;
}

const Frame = styled(Stack)`
  gap: 8px;
  padding: 8px;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.background};
`;

const Narrow = styled(Select)`
  width: auto;
`;

const Choices = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  gap: 0 8px;
`;
