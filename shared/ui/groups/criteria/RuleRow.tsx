import { X } from 'lucide-react';
import { useContext, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { GroupAttribute } from '../../../api/asset-groups';
import { choicesOf, isBoolean, matchersOf } from '../../../groups/attributes';
import type { Rule } from '../../../groups/criteria';
import { useMessages } from '../../catalogue';
import { IconButton, Input, Select } from '../../controls';
import { useDeviceLabel } from '../../devices/messages';
import { FormContext } from '../../Field';
import { line } from '../../tokens';
import { criteriaMessages, useCriteriaName } from './messages';

export function startingRule(attribute: GroupAttribute | undefined): Rule {
  if (!attribute) return { attribute: 'name', matcher: 'equals', value: '' };
  return {
    attribute: attribute.name,
    matcher: matchersOf(attribute)[0] ?? 'equals',
    value: choicesOf(attribute)[0] ?? '',
  };
}

interface ChooserProps {
  label: string;
  options: string[];
  labelOf: (option: string) => string;
  value: string;
  onChange: (value: string) => void;
}

/** A stored value that is not on offer stays, so that opening a group never changes it. */
function Chooser({ label, options, labelOf, value, onChange }: ChooserProps): ReactNode {
  return (
    <Select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {[...new Set([...options, value])].map((option) => (
        <option key={option} value={option}>
          {labelOf(option)}
        </option>
      ))}
    </Select>
  );
}

interface Props {
  label: string;
  rule: Rule;
  attributes: GroupAttribute[];
  /** Without a rule, it is removed. */
  onChange: (rule?: Rule) => void;
}

export function RuleRow({ label, rule, attributes, onChange }: Props): ReactNode {
  const t = useMessages(criteriaMessages);
  const nameOf = useCriteriaName();
  const valueLabel = useDeviceLabel();
  const { wasTried } = useContext(FormContext);
  const called = (name: string): GroupAttribute | undefined =>
    attributes.find((other) => other.name === name);
  const attribute = called(rule.attribute);
  const choices = attribute ? choicesOf(attribute) : [];
  return (
    <Line role="group" aria-label={label}>
      <Parts>
        <Chooser
          label={t.attribute}
          options={attributes.map(({ name }) => name)}
          labelOf={nameOf}
          value={rule.attribute}
          onChange={(name) => onChange(startingRule(called(name)))}
        />
        <Chooser
          label={t.matcher}
          options={attribute ? matchersOf(attribute) : []}
          labelOf={nameOf}
          value={rule.matcher}
          onChange={(matcher) => onChange({ ...rule, matcher })}
        />
        {attribute && choices.length > 0 ? (
          <Chooser
            label={t.value}
            options={choices}
            labelOf={isBoolean(attribute) ? nameOf : attribute.name === 'os_version' ? String : valueLabel}
            value={rule.value}
            onChange={(value) => onChange({ ...rule, value })}
          />
        ) : (
          <Input
            aria-label={t.value}
            aria-invalid={wasTried && rule.value.trim() === ''}
            placeholder={attribute?.type === 'IP' ? t.addressExample : undefined}
            value={rule.value}
            onChange={({ currentTarget }) => onChange({ ...rule, value: currentTarget.value })}
          />
        )}
      </Parts>
      <IconButton aria-label={t.removeRule} onClick={() => onChange()}>
        <X />
      </IconButton>
    </Line>
  );
}

const Line = styled.div`
  display: flex;
  gap: 4px;

  + [role='group'] {
    padding-top: 8px;
    border-top: ${line};
  }
`;

const Parts = styled.div`
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 4px 8px;
`;
