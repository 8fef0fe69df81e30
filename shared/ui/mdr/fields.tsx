/** Parts that the forms of the queue, the rules and the hunts share. */
import { useContext, useState, type ReactNode } from 'react';
import { MAX_NOTE_LENGTH } from '../../api/alert-notes';
import {
  MDR_DETERMINATIONS,
  SUB_DETERMINATIONS,
  type MdrDetermination,
  type SubDetermination,
} from '../../api/mdr-queue';
import { MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH, type Coverage } from '../../api/mdr-suppressions';
import { useMessages } from '../catalogue';
import { CheckList } from '../CheckList';
import { Input } from '../controls';
import { CheckField, FormContext, ignoreEnter, Problem, SelectField, TextField } from '../Field';
import { FieldPairs } from '../FieldPairs';
import { Stack } from '../layout';
import { useTeam } from './desk';
import { mdrMessages, useMdrLabel } from './messages';

const SEARCHABLE_FROM = 8;

interface Editing<T> {
  value: T;
  onChange: (change: Partial<T>) => void;
}

/** A form's values, and a way to change some of them. */
export function useDraft<T extends object>(initial: T): Editing<T> & { hasEdits: boolean } {
  const [first] = useState(initial);
  const [value, setValue] = useState(initial);
  return {
    value,
    onChange: (change) => setValue((before) => ({ ...before, ...change })),
    hasEdits: JSON.stringify(value) !== JSON.stringify(first),
  };
}

export interface Verdict {
  determination: MdrDetermination | '';
  sub_determination: SubDetermination | '';
}

export const NO_VERDICT: Verdict = { determination: '', sub_determination: '' };

export function isWhole({ determination, sub_determination }: Verdict): boolean {
  return determination !== '' && (determination !== 'LIKELY_THREAT' || sub_determination !== '');
}

export function VerdictFields({ value, onChange }: Editing<Verdict>): ReactNode {
  const t = useMessages(mdrMessages);
  const label = useMdrLabel();
  const labelOf = (option: string): string => (option ? label(option) : t.choose);
  return (
    <>
      <SelectField
        label={t.determination}
        options={['', ...MDR_DETERMINATIONS] as const}
        labelOf={labelOf}
        value={value.determination}
        problem={!value.determination && t.determinationNeeded}
        onChange={(determination) => onChange({ determination, sub_determination: '' })}
      />
      {value.determination === 'LIKELY_THREAT' && (
        <SelectField
          label={t.subDetermination}
          options={['', ...SUB_DETERMINATIONS] as const}
          labelOf={labelOf}
          value={value.sub_determination}
          problem={!value.sub_determination && t.subDeterminationNeeded}
          onChange={(sub_determination) => onChange({ sub_determination })}
        />
      )}
    </>
  );
}

export function NoteField({
  isInternal,
  value,
  onChange,
}: {
  isInternal?: boolean;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  const t = useMessages(mdrMessages);
  return (
    <TextField
      label={isInternal ? t.internalNote : t.customerNote}
      hint={isInternal ? t.internalNoteHint : t.customerNoteHint}
      rows={isInternal ? 2 : 3}
      maxLength={MAX_NOTE_LENGTH}
      {...{ value, onChange }}
    />
  );
}

export function NameFields({
  value: { name, description },
  onChange,
  hint,
}: Editing<{ name: string; description: string }> & { hint?: string }): ReactNode {
  const t = useMessages(mdrMessages);
  return (
    <FieldPairs>
      <TextField
        label={t.name}
        maxLength={MAX_NAME_LENGTH}
        problem={!name.trim() && t.nameNeeded}
        value={name}
        onChange={(name) => onChange({ name })}
      />
      <TextField
        label={t.description}
        hint={hint}
        maxLength={MAX_DESCRIPTION_LENGTH}
        value={description}
        onChange={(description) => onChange({ description })}
      />
    </FieldPairs>
  );
}

export function isCovering({ all_orgs, orgs }: Coverage): boolean {
  return all_orgs || orgs.length > 0;
}

/** `offered` has the keys of the tenants that can be chosen. */
export function CoverageFields({
  value,
  onChange,
  offered,
}: Editing<Coverage> & { offered: string[] }): ReactNode {
  const t = useMessages(mdrMessages);
  const { nameOf } = useTeam();
  const { wasTried } = useContext(FormContext);
  const [typed, setTyped] = useState('');
  const items = offered
    .map((id) => ({ id, name: nameOf(id), hint: id }))
    .filter(({ id, name }) => `${name} ${id}`.toLowerCase().includes(typed.trim().toLowerCase()));
  return (
    <Stack $gap={4}>
      <CheckField
        label={t.allCustomers}
        value={value.all_orgs}
        onChange={(all_orgs) => onChange({ all_orgs })}
      />
      {!value.all_orgs && offered.length >= SEARCHABLE_FROM && (
        <Input
          aria-label={t.findCustomer}
          placeholder={t.findCustomer}
          value={typed}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={ignoreEnter}
        />
      )}
      {!value.all_orgs && (
        <CheckList
          label={t.customers}
          items={items}
          chosen={value.orgs}
          onChange={(orgs) => onChange({ orgs })}
        />
      )}
      {wasTried && !isCovering(value) && <Problem role="alert">{t.chooseCustomer}</Problem>}
    </Stack>
  );
}
