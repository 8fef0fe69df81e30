import { useId, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { WEEKDAYS } from '../../../shared/policies/fields';
import { Checkbox, Choice, Input, Pill, Select, TextArea } from '../../../shared/ui/controls';
import { Problem } from '../../../shared/ui/Field';
import { Muted, Prose, Row, Stack } from '../../../shared/ui/layout';
import { visible } from '../../../shared/ui/text';
import { line } from '../../../shared/ui/tokens';
import { asText, problemOf, showValue, textsIn, type Control, type Setting } from './setting';
import type { Draft } from './use-draft';
import { useWords } from './words';

export function linesIn(text: string): string[] {
  return [
    ...new Set(
      text
        .split('\n')
        .map((one) => one.trim())
        .filter(Boolean),
    ),
  ];
}

interface ControlProps {
  control: Control;
  value: unknown;
  onChange: (value: unknown) => void;
  box: { 'aria-labelledby': string; 'aria-invalid'?: boolean; 'aria-describedby'?: string };
}

/** It keeps what is typed, blank lines and all, and hands on the tidy list. */
function Lines({ value, onChange, box }: ControlProps): ReactNode {
  const [text, setText] = useState(() => textsIn(value).join('\n'));
  function edit(typed: string): void {
    setText(typed);
    onChange(linesIn(typed));
  }
  return (
    <TextArea {...box} rows={2} value={text} onChange={({ currentTarget }) => edit(currentTarget.value)} />
  );
}

export function SettingControl(props: ControlProps): ReactNode {
  const { control, value, onChange, box } = props;
  const words = useWords();
  const [first] = useState(value);
  const text = asText(value);

  /** The value that it had stays on offer, even one that Merlon does not know. */
  function select(options: readonly unknown[]): ReactNode {
    const labelOf = (option: unknown): string => showValue(control, option, words);
    const all = options.some((option) => labelOf(option) === labelOf(first)) ? options : [first, ...options];
    return (
      <Select
        {...box}
        value={labelOf(value)}
        onChange={({ currentTarget }) => onChange(all[currentTarget.selectedIndex])}
      >
        {all.map((option, index) => (
          <option key={index} value={labelOf(option)}>
            {visible(labelOf(option))}
          </option>
        ))}
      </Select>
    );
  }

  switch (control.kind) {
    case 'switch':
      return (
        <Choice>
          <Checkbox
            {...box}
            checked={value === true}
            onChange={({ currentTarget }) => onChange(currentTarget.checked)}
          />
          <span aria-hidden>{showValue(control, value, words)}</span>
        </Choice>
      );
    case 'choice':
    case 'delay':
      return select(control.options);
    case 'pick':
      return select(['', ...control.options]);
    case 'number':
      return (
        <Input
          {...box}
          inputMode="numeric"
          style={{ maxWidth: 120 }}
          value={text}
          onChange={({ currentTarget: { value: typed } }) =>
            onChange(/^\d{1,9}$/.test(typed) ? Number(typed) : typed)
          }
        />
      );
    case 'text':
      return control.rows ? (
        <TextArea
          {...box}
          rows={control.rows}
          value={text}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      ) : (
        <Input {...box} value={text} onChange={(event) => onChange(event.currentTarget.value)} />
      );
    case 'lines':
      return <Lines {...props} />;
    case 'days': {
      const days = textsIn(value);
      const toggle = (day: string): void =>
        onChange(WEEKDAYS.filter((one) => days.includes(one) !== (one === day)));
      return (
        <Row $wrap role="group" aria-labelledby={box['aria-labelledby']} style={{ columnGap: 16, rowGap: 0 }}>
          {WEEKDAYS.map((day) => (
            <Choice key={day}>
              <Checkbox checked={days.includes(day)} onChange={() => toggle(day)} />
              {words.value(day)}
            </Choice>
          ))}
        </Row>
      );
    }
    case 'fixed':
      return <Prose>{visible(showValue(control, value, words))}</Prose>;
  }
}

interface Props {
  setting: Setting;
  edits: Draft;
  isEditing: boolean;
}

export function SettingRow({ setting, edits, isEditing }: Props): ReactNode {
  const words = useWords();
  const id = useId();
  const { label, hint, control } = setting;
  const value = setting.read(edits.draft);
  const problem = problemOf(setting, edits.base, edits.draft);
  const shown = visible(showValue(control, value, words));
  return (
    <Pair>
      <div>
        <span id={id}>{visible(label)}</span>
        {hint && (isEditing || control.kind !== 'lines') && <Muted as="p">{visible(hint)}</Muted>}
      </div>
      <Stack $gap={4}>
        {isEditing ? (
          <SettingControl
            {...{ control, value }}
            box={{
              'aria-labelledby': id,
              'aria-invalid': Boolean(problem),
              'aria-describedby': problem && `${id}-problem`,
            }}
            onChange={(next) => edits.change((draft) => setting.write(draft, next))}
          />
        ) : (
          <Prose>
            {typeof value === 'boolean' ? <Pill $tone={value ? 'accent' : 'plain'}>{shown}</Pill> : shown}
          </Prose>
        )}
        {problem && (
          <Problem id={`${id}-problem`} role="alert">
            {visible(problem)}
          </Problem>
        )}
      </Stack>
    </Pair>
  );
}

const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(max(240px, 40%), 100%), 1fr));
  align-items: center;
  gap: 2px 24px;
  min-height: 36px;
  padding: 6px 0;
  border-top: ${line};
  overflow-wrap: anywhere;
`;
