import type { ReactNode } from 'react';
import * as api from '../../../shared/api/forwarders';
import {
  destinationOf,
  DESTINATIONS,
  STORAGE_MEMBERS,
  unsoundMembers,
  withOwnStorage,
} from '../../../shared/forwarders/destinations';
import { constraintsFor, KNOWN_VERSIONS } from '../../../shared/forwarders/versions';
import { useMessages } from '../../../shared/ui/catalogue';
import { SelectField, TextField } from '../../../shared/ui/Field';
import { FieldPairs } from '../../../shared/ui/FieldPairs';
import { Muted } from '../../../shared/ui/layout';
import { kitMessages } from '../../../shared/ui/messages';
import { useTenant } from '../../../shared/ui/tenant';
import { constraintInWords } from '../describe';
import { editorMessages, forwarderMessages, storageRules, useTerm } from '../messages';
import type { Schema } from './use-schema';

const NEED_EDR: string[] = ['watchlist.hit', 'auth.event'];

/** A new forwarder is pinned to the newest published schema, so that what reads its files is never surprised. */
export function ofType(type: string): Pick<api.ForwarderSettings, 'type' | 'version_constraint'> {
  return { type, version_constraint: KNOWN_VERSIONS[type]?.at(-1) };
}

interface Props {
  draft: api.ForwarderSettings;
  schema: Schema;
  /** The type of one that exists cannot change. */
  isNew: boolean;
  /** Members that the vendor has accepted as they are. */
  accepted: (name: keyof api.Storage) => boolean;
  onChange: (draft: api.ForwarderSettings) => void;
}

export function SettingFields({ draft, schema, isNew, accepted, onChange }: Props): ReactNode {
  const t = { ...useMessages(forwarderMessages), ...useMessages(editorMessages) };
  const [rules, { required }] = [useMessages(storageRules), useMessages(kitMessages)];
  const term = useTerm();
  const { tenant, features } = useTenant();
  const types = api.FORWARDER_TYPES.filter(
    (type) => !NEED_EDR.includes(type) || features?.includes('ENTERPRISE_EDR') !== false,
  );
  const constraint = draft.version_constraint ?? '';
  const unsound = unsoundMembers(withOwnStorage(draft)).filter((name) => !accepted(name));
  return (
    <>
      <FieldPairs>
        <TextField
          name="name"
          label={t.name}
          problem={draft.name.trim() === '' && required}
          maxLength={api.MAX_FORWARDER_NAME_LENGTH}
          value={draft.name}
          onChange={(name) => onChange({ ...draft, name })}
        />
        {isNew && (
          <SelectField<string>
            name="type"
            label={t.type}
            options={types}
            labelOf={term}
            value={draft.type}
            onChange={(type) => onChange({ ...draft, ...ofType(type) })}
          />
        )}
        <SelectField
          name="version_constraint"
          label={t.schema}
          hint={schema.isAssumed ? t.versionsUnknown : undefined}
          options={[...new Set([...constraintsFor(schema.versions), constraint])]}
          labelOf={(option) => constraintInWords(t, option)}
          value={constraint}
          onChange={(chosen) => onChange({ ...draft, version_constraint: chosen || undefined })}
        />
        <SelectField
          label={t.destination}
          options={DESTINATIONS}
          labelOf={term}
          value={destinationOf(draft)}
          onChange={(destination) => onChange({ ...draft, destination })}
        />
      </FieldPairs>
      <FieldPairs>
        {STORAGE_MEMBERS[destinationOf(draft)].map((name) => (
          <TextField
            key={name}
            name={name}
            label={t[name]}
            autoComplete="off"
            problem={unsound.includes(name) && rules[name]}
            value={draft[name] ?? ''}
            onChange={(value) => onChange({ ...draft, [name]: value })}
          />
        ))}
      </FieldPairs>
      {tenant.kind === 'demo' && <Muted>{t.simulated}</Muted>}
    </>
  );
}
