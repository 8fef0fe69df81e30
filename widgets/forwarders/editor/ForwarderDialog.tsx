import { useState, type ReactNode } from 'react';
import { FILTERED_TYPE, type ForwarderSettings, type Storage } from '../../../shared/api/forwarders';
import { MerlonError } from '../../../shared/client/errors';
import {
  destinationOf,
  STORAGE_MEMBERS,
  unsoundMembers,
  withOwnStorage,
} from '../../../shared/forwarders/destinations';
import { settingsOf } from '../../../shared/forwarders/filters';
import { merged } from '../../../shared/groups/merge';
import { useMessages } from '../../../shared/ui/catalogue';
import { useChanged } from '../../../shared/ui/changes';
import { Dialog } from '../../../shared/ui/Dialog';
import { CheckField } from '../../../shared/ui/Field';
import { readAgain, useRequest } from '../../../shared/ui/request';
import { Failure, Loaded } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { TwoStepDialog, useStep } from '../../../shared/ui/TwoStepDialog';
import { editorMessages, forwarderMessages } from '../messages';
import { draftOf, isSound } from './draft';
import { FilterFields } from './FilterFields';
import { Review, useChanges, type Whole } from './Review';
import { create, filterField, readStored, update, type Stored } from './save';
import { ofType, SettingFields } from './SettingFields';
import { useSchema } from './use-schema';

const WIDTH = 640;
const BLANK: ForwarderSettings = { name: '', enabled: true, destination: 'aws_s3', ...ofType('alert') };

interface Props {
  /** Without it, a new one is made. */
  id?: string;
  onSaved?: (id: string) => void;
}

function wholeOf({ config, filters }: Stored): Whole {
  return { settings: config, filters: filters instanceof MerlonError ? undefined : filters };
}

export function ForwarderDialog({ id, onSaved }: Props): ReactNode {
  const t = useMessages(forwarderMessages);
  const { client, show } = useTenant();
  const [first, setFirst] = useState<Stored>();
  // It is read once. A later reading would take the form away if it failed.
  const request = useRequest(
    id,
    id && !first ? async (signal) => setFirst(await readStored(client, id, signal)) : undefined,
  );
  if (!id || first) return <Editor first={first} onSaved={onSaved} />;
  return (
    <Dialog title={t.panel} width={WIDTH} onClose={() => show(undefined)}>
      <Loaded request={request}>{() => null}</Loaded>
    </Dialog>
  );
}

function Editor({ first, onSaved }: Pick<Props, 'onSaved'> & { first: Stored | undefined }): ReactNode {
  const t = { ...useMessages(forwarderMessages), ...useMessages(editorMessages) };
  const { client } = useTenant();
  const [announce, changesBetween, step] = [useChanged(), useChanges(), useStep()];
  const [stored, setStored] = useState(first);
  const [madeId, setMadeId] = useState<string>();
  const before = stored && wholeOf(stored);
  const [draft, setDraft] = useState(before?.settings ?? BLANK);
  const [filterDraft, setFilterDraft] = useState(() => draftOf(before?.filters ?? []));
  const schema = useSchema(draft);

  const unread = stored?.filters instanceof MerlonError ? stored.filters : undefined;
  const hasFilters = draft.type === FILTERED_TYPE && !unread;
  const settings = { ...withOwnStorage(draft), name: draft.name.trim() };
  const filters = hasFilters ? filterDraft.filters.map(settingsOf) : [];
  const after = { settings, filters: unread ? undefined : filters };
  const changes = changesBetween(before, after);
  const accepted = (name: keyof Storage): boolean =>
    stored !== undefined &&
    destinationOf(stored.config) === destinationOf(draft) &&
    (stored.config[name] ?? '') === settings[name];

  /** From here on, the form compares with what the tenant holds now, and keeps what was typed. */
  function catchUp(latest: Stored): void {
    const now = wholeOf(latest);
    const isUntouched = before && changesBetween({ ...before, settings }, after).length === 0;
    if (now.filters && (isUntouched || unread)) setFilterDraft(draftOf(now.filters));
    setDraft(before ? merged(before.settings, draft, now.settings) : { ...now.settings, ...settings });
    setStored(latest);
  }

  async function save(): Promise<void> {
    let id = stored?.config.id ?? madeId;
    const latest = id === undefined ? undefined : await readStored(client, id);
    if (latest?.filters instanceof MerlonError && !unread) throw latest.filters;
    if (latest && (!before || changesBetween(before, wholeOf(latest)).length > 0)) {
      catchUp(latest);
      throw new MerlonError('invalid', t.overtaken);
    }
    const saving = { t, client, settings, filters, version: schema.version };
    try {
      if (latest) await update(saving, latest);
      else await create(saving, (made) => setMadeId((id = made)));
    } catch (failure) {
      // A part of it may have been saved.
      const left = id === undefined ? undefined : await readStored(client, id).catch(() => undefined);
      if (left && !(left.filters instanceof MerlonError && before)) catchUp(left);
      readAgain();
      throw failure;
    }
    announce(first ? 'update-forwarder' : 'add-forwarder', t.saved(settings), { id });
    if (id) onSaved?.(id);
  }

  return (
    <TwoStepDialog
      title={first ? t.editTitle({ name: first.config.name }) : t.addTitle}
      width={WIDTH}
      step={step}
      saveLabel={stored ? t.save : t.create}
      isValid={
        settings.name !== '' &&
        unsoundMembers(settings).every(accepted) &&
        (!hasFilters || isSound(filterDraft, schema.fields))
      }
      hasEdits={changesBetween(before ?? { settings: BLANK, filters: [] }, after).length > 0}
      fields={[
        'name',
        'type',
        'version_constraint',
        ...STORAGE_MEMBERS[destinationOf(draft)],
        ...filters.map((_, index) => filterField(index)),
      ]}
      review={<Review changes={changes} {...after} />}
      onSave={save}
    >
      <SettingFields {...{ draft, schema, accepted }} isNew={!stored} onChange={setDraft} />
      {unread && <Failure error={unread} title={t.filtersFailed} />}
      {hasFilters && <FilterFields draft={filterDraft} fields={schema.fields} onChange={setFilterDraft} />}
      <CheckField
        label={t.isOn}
        value={draft.enabled}
        onChange={(enabled) => setDraft({ ...draft, enabled })}
      />
    </TwoStepDialog>
  );
}
