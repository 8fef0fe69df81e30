import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { EMBED_ACTIONS } from '../../shared/api/embed';
import { asPlainText, type ElementFacts, type PropFacts } from '../../shared/element/describe';
import { HIDEABLE_PARTS, PIVOT_MODES, type HostAction } from '../../shared/element/host-terms';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { CheckField, SelectField, TextField } from '../../shared/ui/Field';
import { useSentence } from '../../shared/ui/language';
import { Heading, Muted, Row, Stack } from '../../shared/ui/layout';
import { galleryMessages } from './messages';
import { readDeviceIds, type Choices } from './setup';

const EXAMPLE_ACTIONS: HostAction[] = [
  { id: 'ticket', label: 'Create ticket', on: 'row' },
  { id: 'note', label: 'Add to ticket', on: 'value' },
];

interface TicksProps<Name> {
  options: readonly Name[];
  chosen: readonly string[];
  labelOf?: (name: Name) => string;
  onChange: (chosen: Name[]) => void;
}

function Ticks<Name extends string>({
  options,
  chosen,
  labelOf = String,
  onChange,
}: TicksProps<Name>): ReactNode {
  return (
    <TickRow $wrap>
      {options.map((name) => (
        <CheckField
          key={name}
          label={labelOf(name)}
          value={chosen.includes(name)}
          onChange={(isOn) =>
            onChange(options.filter((other) => (other === name ? isOn : chosen.includes(other))))
          }
        />
      ))}
    </TickRow>
  );
}

interface ControlProps {
  prop: PropFacts;
  value: string | boolean;
  onChange: (value: string | boolean) => void;
}

function AttributeControl({
  prop: { name, attribute: label = '', kind, note },
  value,
  onChange,
}: ControlProps): ReactNode {
  const sentence = useSentence();
  const t = useMessages(galleryMessages);
  const hint = asPlainText(sentence(note));
  const text = String(value);
  if (kind === 'boolean') return <CheckField {...{ label, onChange }} value={value === true} />;
  if (name === 'pivots') {
    const [usual] = PIVOT_MODES;
    return (
      <SelectField
        {...{ label, hint }}
        options={PIVOT_MODES}
        labelOf={String}
        value={text || usual}
        onChange={(mode) => onChange(mode === usual ? '' : mode)}
      />
    );
  }
  if (name === 'hide') {
    return (
      <fieldset>
        <Legend>{label}</Legend>
        <Ticks
          options={HIDEABLE_PARTS}
          chosen={text.split(' ')}
          onChange={(parts) => onChange(parts.join(' '))}
        />
      </fieldset>
    );
  }
  if (name !== 'hostActions') return <TextField {...{ label, hint, onChange }} value={text} />;
  return (
    <div>
      <TextField {...{ label, hint, onChange }} rows={3} value={text} />
      {!text && (
        <LinkButton onClick={() => onChange(JSON.stringify(EXAMPLE_ACTIONS))}>{t.tryHostActions}</LinkButton>
      )}
    </div>
  );
}

interface Props {
  element: ElementFacts;
  all: ElementFacts[];
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}

/** A control for each attribute, and for the token's scope. */
export function Settings({ element, all, choices, onChange }: Props): ReactNode {
  const t = useMessages(galleryMessages);
  const { values, otherWidgets, actions, devices } = choices;
  // The gallery's own picker sets the tenant.
  const props = element.props.filter(({ attribute }) => attribute && attribute !== 'org');
  return (
    <Stack as="section" aria-label={t.settings}>
      <Heading as="h2">{t.attributes}</Heading>
      {props.map((prop) => (
        <AttributeControl
          key={prop.name}
          prop={prop}
          value={values[prop.name] ?? ''}
          onChange={(value) => onChange({ values: { ...values, [prop.name]: value } })}
        />
      ))}
      <Heading as="h2">{t.token}</Heading>
      <Muted>{t.tokenHint}</Muted>
      <details>
        <Summary>{t.otherWidgets(otherWidgets.length)}</Summary>
        <Muted>{t.otherWidgetsHint}</Muted>
        <Ticks
          options={all.map(({ name }) => name).filter((name) => name !== element.name)}
          chosen={otherWidgets}
          onChange={(names) => onChange({ otherWidgets: names })}
        />
      </details>
      {!values.readOnly && (
        <Ticks
          options={EMBED_ACTIONS}
          chosen={actions}
          labelOf={(action) => t.allowAction({ action })}
          onChange={(names) => onChange({ actions: names })}
        />
      )}
      <TextField
        label={t.devices}
        hint={t.devicesHint}
        problem={!readDeviceIds(devices) && t.badDevices}
        value={devices}
        onChange={(text) => onChange({ devices: text })}
      />
    </Stack>
  );
}

const TickRow = styled(Row)`
  gap: 0 16px;
`;

const Legend = styled.legend`
  font-weight: 500;
`;

const Summary = styled.summary`
  padding: 2px 0;
  font-weight: 500;
  cursor: pointer;
`;
