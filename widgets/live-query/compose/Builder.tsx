import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { System } from '../../../shared/api/live-query';
import { TABLE_NAMES, TABLES, type TableName } from '../../../shared/live-query/tables';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog } from '../../../shared/ui/changes';
import { Button, IconButton } from '../../../shared/ui/controls';
import { CheckField, SelectField, TextField } from '../../../shared/ui/Field';
import { Muted, Row } from '../../../shared/ui/layout';
import { Section } from '../../../shared/ui/Panel';
import { SqlText } from '../changes';
import { useSystemName } from '../describe';
import { buildSql, lacksNumber, operatorsFor, type Condition, type Plan } from './build-sql';
import { formMessages } from './messages';

const NEED_A_PATH: TableName[] = ['file', 'hash', 'registry'];

const namesIn = (table: TableName): string[] => TABLES[table].columns.map(({ name }) => name);

interface LineProps {
  table: TableName;
  condition: Condition;
  /** Without a condition, it is removed. */
  onChange: (condition?: Condition) => void;
}

function ConditionLine({ table, condition, onChange }: LineProps): ReactNode {
  const t = useMessages(formMessages);
  const { column, operator, value } = condition;
  function moveTo(next: string): void {
    onChange({
      value,
      column: next,
      operator: operatorsFor(table, next).includes(operator) ? operator : 'is',
    });
  }
  return (
    <Line>
      <SelectField
        label={t.column}
        options={namesIn(table)}
        labelOf={String}
        value={column}
        onChange={moveTo}
      />
      <SelectField
        label={t.operator}
        options={operatorsFor(table, column)}
        labelOf={(name) => t[name]}
        value={operator}
        onChange={(next) => onChange({ ...condition, operator: next })}
      />
      <TextField
        label={t.value}
        problem={lacksNumber(table, condition) && t.notNumber}
        value={value}
        onChange={(next) => onChange({ ...condition, value: next })}
      />
      <IconButton aria-label={t.removeCondition} onClick={() => onChange()}>
        <X />
      </IconButton>
    </Line>
  );
}

interface Props {
  replaces: boolean;
  onBuilt: (sql: string, systems: readonly System[]) => void;
}

export function Builder({ replaces, onBuilt }: Props): ReactNode {
  const [t, systemName] = [useMessages(formMessages), useSystemName()];
  const [plan, setPlan] = useState<Plan>({ table: 'processes', columns: [], conditions: [] });
  const { table, columns, conditions } = plan;
  const names = namesIn(table);
  const toggle = (toggled: string, isOn: boolean): void =>
    setPlan({ ...plan, columns: names.filter((name) => (name === toggled ? isOn : columns.includes(name))) });
  const put = (index: number, condition?: Condition): void =>
    setPlan({ ...plan, conditions: conditions.toSpliced(index, 1, ...(condition ? [condition] : [])) });
  return (
    <ChangeDialog
      title={t.builderTitle}
      width={600}
      submitLabel={t.useSql}
      isValid={!conditions.some((condition) => lacksNumber(table, condition))}
      hasEdits={conditions.length > 0}
      onSubmit={() => Promise.resolve(onBuilt(buildSql(plan), TABLES[table].os))}
    >
      <SelectField
        label={t.table}
        hint={`${TABLES[table].os.map(systemName).join(', ')}. ${NEED_A_PATH.includes(table) ? t.needsPath : ''}`}
        options={TABLE_NAMES}
        labelOf={String}
        value={table}
        onChange={(next) => setPlan({ table: next, columns: [], conditions: [] })}
      />
      <Section title={t.columns} aside={<Muted>{t.allColumns}</Muted>}>
        <Row $wrap $gap={12}>
          {names.map((name) => (
            <CheckField
              key={name}
              label={name}
              value={columns.includes(name)}
              onChange={(isOn) => toggle(name, isOn)}
            />
          ))}
        </Row>
      </Section>
      <Section title={t.conditions}>
        {conditions.map((condition, index) => (
          <ConditionLine key={index} {...{ table, condition }} onChange={(next) => put(index, next)} />
        ))}
        <Row>
          <Button
            onClick={() => put(conditions.length, { column: names[0] ?? '', operator: 'is', value: '' })}
          >
            {t.addCondition}
          </Button>
        </Row>
      </Section>
      <SqlText sql={buildSql(plan)} />
      {replaces && <Muted>{t.replacesSql}</Muted>}
    </ChangeDialog>
  );
}

const Line = styled.div`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr)) auto;
  align-items: start;
  gap: 8px;
  margin-bottom: 4px;

  > button {
    margin-top: 24px;
  }
`;
