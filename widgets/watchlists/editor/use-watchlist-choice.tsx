import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/watchlists';
import { useMessages } from '../../../shared/ui/catalogue';
import { CheckField, SelectField, TextField } from '../../../shared/ui/Field';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { addReports } from '../changes';
import { isOn } from '../Evaluate';
import { useNameProblem } from '../lists/dialogs';
import { editorMessages, listMessages } from '../messages';

const NEW = '';

interface Choice {
  fields: ReactNode;
  isValid: boolean;
  /** Puts reports into the chosen watchlist, which it makes if it is new. */
  place: (reportIds: string[]) => Promise<api.Watchlist>;
}

/** One of the tenant's own watchlists, or a new one. */
export function useWatchlistChoice(preferred?: string, isWanted = true): Choice {
  const t = useMessages(editorMessages);
  const lists = useMessages(listMessages);
  const { client } = useTenant();
  const request = useCall(api.listWatchlists, isWanted ? {} : undefined);
  const own = (request.data ?? [])
    .filter((watchlist) => !api.feedIdOf(watchlist))
    .sort((a, b) => a.name.localeCompare(b.name));
  const [picked, setPicked] = useState(preferred);
  const [name, setName] = useState('');
  const [alerts_enabled, setAlerts] = useState(true);
  const chosen = picked === NEW ? undefined : (own.find(({ id }) => id === picked) ?? own[0]);
  const problemOf = useNameProblem();
  const problem = !chosen && problemOf(name);

  const fields = (
    <Loaded request={request}>
      {() => (
        <>
          {own.length > 0 && (
            <SelectField
              label={t.watchlist}
              hint={chosen && !chosen.alerts_enabled ? (isOn(chosen) ? t.quiet : t.isOff) : undefined}
              options={[...own.map(({ id }) => id), NEW]}
              labelOf={(id) => visible(own.find((watchlist) => watchlist.id === id)?.name ?? t.newWatchlist)}
              value={chosen?.id ?? NEW}
              onChange={setPicked}
            />
          )}
          {!chosen && <TextField label={t.watchlistName} problem={problem} value={name} onChange={setName} />}
          {!chosen && <CheckField label={lists.alerts} value={alerts_enabled} onChange={setAlerts} />}
        </>
      )}
    </Loaded>
  );

  return {
    fields,
    isValid: !isWanted || (request.data !== undefined && !problem),
    place: (report_ids) =>
      chosen
        ? addReports(client, chosen.id, report_ids)
        : client.call(api.createWatchlist, {
            body: { name: name.trim(), description: '', tags_enabled: true, alerts_enabled, report_ids },
          }),
  };
}
