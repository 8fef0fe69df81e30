import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/watchlists';
import { asMerlonError, MerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, useChanged } from '../../../shared/ui/changes';
import { CheckField, TextField } from '../../../shared/ui/Field';
import { Prose } from '../../../shared/ui/layout';
import { kitMessages } from '../../../shared/ui/messages';
import { useTenant } from '../../../shared/ui/tenant';
import { changeWatchlist } from '../changes';
import { listMessages, watchlistMessages } from '../messages';

/** What is wrong with a name or a title. */
export function useNameProblem(): (name: string) => string | false {
  const [t, kit] = [useMessages(watchlistMessages), useMessages(kitMessages)];
  return (name) =>
    name.trim() === ''
      ? kit.required
      : name.length > api.MAX_TITLE_LENGTH && t.tooLong({ most: api.MAX_TITLE_LENGTH });
}

export function WatchlistDialog({
  watchlist,
  onCreated,
}: {
  watchlist?: api.Watchlist;
  onCreated?: (id: string) => void;
}): ReactNode {
  const t = useMessages(listMessages);
  const words = useMessages(watchlistMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const before = { name: watchlist?.name ?? '', description: watchlist?.description ?? '' };
  const [name, setName] = useState(before.name);
  const [description, setDescription] = useState(before.description);
  const [alerts_enabled, setAlerts] = useState(true);
  const problem = useNameProblem()(name);

  async function save(): Promise<void> {
    const members = { name: name.trim(), description: description.trim() };
    if (watchlist) {
      await changeWatchlist(client, watchlist.id, () => members).catch((error: unknown) => {
        throw asMerlonError(error).kind === 'not-found' ? new MerlonError('not-found', t.notFound) : error;
      });
      return changed('save-watchlist', t.saved(members), { id: watchlist.id });
    }
    const { id } = await client.call(api.createWatchlist, {
      body: { ...members, tags_enabled: true, alerts_enabled, report_ids: [] },
    });
    changed('create-watchlist', t.created(members), { id });
    onCreated?.(id);
  }

  return (
    <ChangeDialog
      title={watchlist ? t.editTitle : t.newTitle}
      submitLabel={watchlist ? words.save : words.create}
      isValid={!problem}
      hasEdits={name !== before.name || description !== before.description}
      fields={['name', 'description']}
      onSubmit={save}
    >
      <TextField label={words.name} name="name" problem={problem} value={name} onChange={setName} />
      <TextField
        label={words.description}
        name="description"
        rows={3}
        value={description}
        onChange={setDescription}
      />
      {!watchlist && <CheckField label={t.alerts} value={alerts_enabled} onChange={setAlerts} />}
    </ChangeDialog>
  );
}

export function DeleteWatchlistDialog({ watchlist: { id, name } }: { watchlist: api.Watchlist }): ReactNode {
  const t = useMessages(listMessages);
  const words = useMessages(watchlistMessages);
  const { client, tenant } = useTenant();
  return (
    <DangerDialog
      title={t.deleteTitle({ name })}
      submitLabel={words.deleteNow}
      change={() => client.call(api.deleteWatchlist, { params: { watchlistId: id } })}
      news={['delete-watchlist', t.deleted({ name }), { id }]}
    >
      <Prose>{t.deleteEffect({ tenant: tenant.name })}</Prose>
    </DangerDialog>
  );
}
