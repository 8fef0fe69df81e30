import { useState, type ReactNode } from 'react';
import {
  AUTO_LEVELS,
  getAutoLevels,
  setAutoLevels,
  tidyLevels,
  type AutoLevels,
} from '../../shared/api/reputation';
import { defineMessages, fill, useMessages } from '../../shared/ui/catalogue';
import { Dialog, FormDialog } from '../../shared/ui/Dialog';
import { SelectField } from '../../shared/ui/Field';
import { Muted } from '../../shared/ui/layout';
import { Facts } from '../../shared/ui/Panel';
import { readAgain } from '../../shared/ui/request';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { useToast } from '../../shared/ui/Toasts';

const messages = defineMessages('levels', {
  title: fill('Automatic ban and grey list in {tenant}'),
  ban: 'Ban a file that raises an alert of',
  grey: 'Grey-list a file that raises an alert of',
  greyHint: 'A grey-listed file counts as suspect malware.',
  off: 'Never',
  level: fill('Severity {level} or above'),
  held: 'It applies to open alerts at once, and to later imports. Trusted and listed files are left alone. Bans stay when you turn it off.',
  linked: 'The vendor applies these levels to new alerts.',
  banned: 'Ban',
  greyListed: 'Grey list',
  submit: 'Save',
  saved: 'The levels are saved.',
  applied: fill('The levels are saved. Files banned: {banned}. Files grey-listed: {greyListed}.'),
});

const OFF = 0;

export function LevelsDialog(): ReactNode {
  const t = useMessages(messages);
  const { client, tenant, can, whyNot, emit, show } = useTenant();
  const toast = useToast();
  const request = useCall(getAutoLevels, {});
  const [draft, setDraft] = useState<{ ban?: number; grey?: number }>({});
  const held = request.data;
  const ban = draft.ban ?? (held?.autoBlackListEnabled ? held.blackListThreatScore : OFF);
  const grey = draft.grey ?? (held?.autoGreyListEnabled ? held.greyListThreatScore : OFF);
  const labelOf = (level: number): string => (level === OFF ? t.off : t.level({ level }));
  const choice = { options: [OFF, ...AUTO_LEVELS.toReversed()], labelOf };
  const title = t.title({ tenant: tenant.name });
  const onClose = (): void => show(undefined);

  async function submit(): Promise<void> {
    const levels: AutoLevels = {
      autoBlackListEnabled: ban !== OFF,
      blackListThreatScore: ban,
      autoGreyListEnabled: grey !== OFF,
      greyListThreatScore: grey,
    };
    const body = tidyLevels(levels);
    const { banned, greyListed = 0 } = (await client.call(setAutoLevels, { body })) ?? {};
    emit('action', { action: 'set-auto-levels', ...body });
    toast({ text: banned === undefined ? t.saved : t.applied({ banned, greyListed }) });
    readAgain();
  }

  if (!can(setAutoLevels)) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Loaded request={request}>
          {() => (
            <Facts
              facts={[
                [t.banned, labelOf(ban)],
                [t.greyListed, labelOf(grey)],
              ]}
            />
          )}
        </Loaded>
      </Dialog>
    );
  }
  const reason = whyNot(setAutoLevels);
  return (
    <FormDialog
      title={title}
      submitLabel={t.submit}
      isDisabled={!held || Boolean(reason)}
      onSubmit={submit}
      onClose={onClose}
    >
      <Loaded request={request}>
        {() => (
          <>
            <SelectField
              {...choice}
              label={t.ban}
              value={ban}
              onChange={(level) => setDraft({ ...draft, ban: level })}
            />
            <SelectField
              {...choice}
              label={t.grey}
              hint={t.greyHint}
              value={grey}
              onChange={(level) => setDraft({ ...draft, grey: level })}
            />
            <Notice tone={ban === OFF ? 'plain' : 'warning'}>
              {tenant.kind === 'linked' ? t.linked : t.held}
            </Notice>
          </>
        )}
      </Loaded>
      {reason && <Muted>{reason}</Muted>}
    </FormDialog>
  );
}
