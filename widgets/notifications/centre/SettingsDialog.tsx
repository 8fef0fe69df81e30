import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/notifications';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { Checkbox } from '../../../shared/ui/controls';
import { deliveryMessages } from '../../../shared/ui/deliveries/messages';
import { Muted } from '../../../shared/ui/layout';
import { noticesChanged } from '../../../shared/ui/notices/changes';
import { noticeMessages } from '../../../shared/ui/notices/messages';
import { Loaded, Notice } from '../../../shared/ui/States';
import { ShortTable } from '../../../shared/ui/table/ShortTable';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { centreMessages } from '../messages';

export function SettingsDialog(): ReactNode {
  const t = useMessages(centreMessages);
  const words = useMessages(noticeMessages);
  const { noMail } = useMessages(deliveryMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const saved = useCall(api.getNoticeSettings, {});
  const [edits, setEdits] = useState<Partial<api.NoticeSettings>>({});
  const settings = { muted: [], mailed: [], ...saved.data, ...edits };

  function toggle(list: keyof api.NoticeSettings, type: api.NoticeType): void {
    const others = settings[list].filter((other) => other !== type);
    setEdits({ ...edits, [list]: others.length < settings[list].length ? others : [...others, type] });
  }

  async function save(): Promise<void> {
    await client.call(api.changeNoticeSettings, { body: edits });
    noticesChanged();
    changed('save-notification-settings', t.saved);
  }

  return (
    <ChangeDialog
      title={t.settingsTitle}
      submitLabel={t.save}
      isDisabled={!saved.data}
      hasEdits={Object.keys(edits).length > 0}
      onSubmit={save}
    >
      <Muted as="p">{t.settingsHint}</Muted>
      <Loaded request={saved}>
        {({ can_mail }) => (
          <>
            <ShortTable
              label={t.settingsTitle}
              headings={[t.type, t.inCentre, t.byMail]}
              rows={api.NOTICE_TYPES.map((type) => [
                words[type],
                <Checkbox
                  aria-label={t.shows({ type: words[type] })}
                  checked={!settings.muted.includes(type)}
                  onChange={() => toggle('muted', type)}
                />,
                <Checkbox
                  aria-label={t.mails({ type: words[type] })}
                  checked={settings.mailed.includes(type)}
                  disabled={!can_mail && !settings.mailed.includes(type)}
                  onChange={() => toggle('mailed', type)}
                />,
              ])}
            />
            {!can_mail && <Notice>{noMail}</Notice>}
          </>
        )}
      </Loaded>
    </ChangeDialog>
  );
}
