import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/notifications';
import { isoTime } from '../../../shared/time/relative';
import { instantOf } from '../../../shared/time/zone';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { useDisplay } from '../../../shared/ui/display';
import { SelectField, TextField } from '../../../shared/ui/Field';
import { FieldPairs } from '../../../shared/ui/FieldPairs';
import { Strong } from '../../../shared/ui/layout';
import { kitMessages } from '../../../shared/ui/messages';
import { noticesChanged } from '../../../shared/ui/notices/changes';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { webAddress } from '../../../shared/ui/text';
import { ChoiceField } from '../ChoiceField';
import { announcementMessages, ruleMessages } from '../messages';

export interface Place {
  org_key: string;
  name: string;
}

const BLANK = { title: '', body: '', url: '', start: '', end: '' };
const LATEST = '9999-12-31T23:59';

export function AnnounceDialog({ tenants }: { tenants: Place[] }): ReactNode {
  const t = useMessages(announcementMessages);
  const words = useMessages(ruleMessages);
  const { required } = useMessages(kitMessages);
  const { client, tenant, now } = useTenant();
  const { timeZone } = useDisplay();
  const changed = useChanged();
  const [draft, setDraft] = useState(BLANK);
  const [where, setWhere] = useState<api.Where>({ org_keys: [tenant.org_key], audience: 'EVERYONE' });
  const hasTenants = where.org_keys.length > 0;
  const reach = useCall(api.countReach, hasTenants ? { body: { where } } : undefined);

  const [title, url] = [draft.title.trim(), draft.url.trim()];
  const [start, end] = [draft.start, draft.end].map((wall) => (wall ? instantOf(wall, timeZone) : undefined));
  const endsEarly = end !== undefined && end <= Math.max(start ?? 0, now());
  const isBadLink = url !== '' && !webAddress(url);
  const bound = (name: keyof typeof BLANK): { value: string; onChange: (value: string) => void } => ({
    value: draft[name],
    onChange: (value) => setDraft({ ...draft, [name]: value }),
  });

  async function send(): Promise<void> {
    const [from, until] = [start, end].map((time) => (time === undefined ? null : isoTime(time)));
    const fields = { title, body: draft.body, start: from, end: until };
    const { id, reached } = await client.call(api.announce, { body: { fields, action: { url }, where } });
    noticesChanged();
    changed('announce', t.done(reached), { id });
  }

  return (
    <ChangeDialog
      title={t.newTitle}
      submitLabel={t.submit}
      width={560}
      isValid={title !== '' && hasTenants && !endsEarly && !isBadLink}
      hasEdits={draft !== BLANK}
      onSubmit={send}
    >
      <TextField
        label={t.headline}
        maxLength={api.MAX_TITLE_LENGTH}
        problem={!title && required}
        {...bound('title')}
      />
      <TextField label={t.text} rows={3} maxLength={api.MAX_ANNOUNCEMENT_LENGTH} {...bound('body')} />
      <FieldPairs style={{ alignItems: 'start' }}>
        <TextField
          label={t.link}
          type="url"
          hint={t.optional}
          problem={isBadLink && words.notAWebAddress}
          {...bound('url')}
        />
        <SelectField
          label={t.audience}
          options={api.AUDIENCES}
          labelOf={(audience) => t[audience]}
          value={where.audience}
          onChange={(audience) => setWhere({ ...where, audience })}
        />
        <TextField
          label={t.start}
          type="datetime-local"
          max={LATEST}
          hint={t.startHint}
          {...bound('start')}
        />
        <TextField
          label={t.end}
          type="datetime-local"
          max={LATEST}
          hint={t.zoneHint({ zone: timeZone })}
          problem={endsEarly && t.endsEarly}
          {...bound('end')}
        />
      </FieldPairs>
      {tenants.length > 1 && (
        <ChoiceField
          label={words.tenants}
          problem={!hasTenants && words.noTenant}
          items={tenants.map(({ org_key, name }) => ({ id: org_key, name }))}
          chosen={where.org_keys}
          onChange={(org_keys) => setWhere({ ...where, org_keys })}
        />
      )}
      <Loaded request={reach} failureTitle={t.reachFailed}>
        {({ count }) => <Strong role="status">{t.reach(count)}</Strong>}
      </Loaded>
    </ChangeDialog>
  );
}
