import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/general-settings';
import type { Client } from '../../shared/client/client';
import { isDomainName, isHost, tidyHost } from '../../shared/devices/network-names';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, Opener, useChanged } from '../../shared/ui/changes';
import { TextField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { Clipped, Muted, Row, Spacer, Stack } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { SettingCard } from '../../shared/ui/SettingCard';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useReady } from '../../shared/ui/use-subject';
import { settingMessages } from './messages';
import { FleetReview } from './parts';

const LISTS = {
  dnsSuffixes: {
    member: 'dnsSuffix',
    action: 'dns-suffix',
    isSound: isDomainName,
    add: (client: Client, dnsSuffix: string) => client.call(api.addDnsSuffix, { body: { dnsSuffix } }),
    remove: (client: Client, dnsSuffix: string) => client.call(api.removeDnsSuffix, { query: { dnsSuffix } }),
  },
  pingHosts: {
    member: 'pingHost',
    action: 'reachable-host',
    isSound: isHost,
    add: (client: Client, pingHost: string) => client.call(api.addPingHost, { body: { pingHost } }),
    remove: (client: Client, pingHost: string) => client.call(api.removePingHost, { query: { pingHost } }),
  },
} as const;

interface ListProps {
  config: api.LocationConfig;
  list: keyof api.LocationConfig;
}

export function Location(): ReactNode {
  const t = useMessages(settingMessages);
  const request = useCall(api.getLocationConfig, {});
  useReady(!request.isLoading && !request.error);
  return (
    <SettingCard call={api.getLocationConfig} title={t.location} hint={t.locationHint}>
      <Loaded request={request} failureTitle={t.locationFailed}>
        {(config) => (
          <FieldPairs style={{ columnGap: 32 }}>
            <List config={config} list="dnsSuffixes" />
            <List config={config} list="pingHosts" />
          </FieldPairs>
        )}
      </Loaded>
    </SettingCard>
  );
}

function List({ config, list }: ListProps): ReactNode {
  const t = useMessages(settingMessages);
  const adder = (
    <Opener call={api.addDnsSuffix} dialog={<AddDialog {...{ config, list }} />}>
      {t[`${list}Add`]}
    </Opener>
  );
  return (
    <Section title={t[list]} aside={adder}>
      <Stack as="ul" $gap={4}>
        {config[list].length === 0 && <Muted as="li">{t.none}</Muted>}
        {config[list].map((entry) => (
          <Row as="li" key={entry}>
            <Clipped title={visible(entry)}>{visible(entry)}</Clipped>
            <Spacer />
            <Opener
              call={api.removeDnsSuffix}
              look="link"
              label={t.removeOne({ entry })}
              dialog={<RemoveDialog {...{ config, list, entry }} />}
            >
              {t.remove}
            </Opener>
          </Row>
        ))}
      </Stack>
    </Section>
  );
}

function AddDialog({ config, list }: ListProps): ReactNode {
  const t = useMessages(settingMessages);
  const [{ client }, announce] = [useTenant(), useChanged()];
  const [typed, setTyped] = useState('');
  const { member, action, isSound, add } = LISTS[list];
  const entry = tidyHost(typed);
  const problem = isSound(entry)
    ? config[list].map(tidyHost).includes(entry) && t.listed({ entry })
    : t[`${list}Problem`];

  async function submit(): Promise<void> {
    await add(client, entry);
    announce(`add-${action}`, t.added({ entry }), { id: entry });
  }

  return (
    <ChangeDialog
      title={t[`${list}Title`]}
      submitLabel={t.add}
      isValid={!problem}
      hasEdits={entry !== ''}
      fields={[member]}
      onSubmit={submit}
    >
      <TextField
        name={member}
        label={t[member]}
        hint={t[`${list}Hint`]}
        autoComplete="off"
        problem={problem}
        value={typed}
        onChange={setTyped}
      />
      {!problem && <FleetReview change={{ label: t[member], after: entry }}>{t.locationReach}</FleetReview>}
    </ChangeDialog>
  );
}

function RemoveDialog({ config, list, entry }: ListProps & { entry: string }): ReactNode {
  const t = useMessages(settingMessages);
  const { client } = useTenant();
  const { member, action, remove } = LISTS[list];
  const isLast = config.dnsSuffixes.length + config.pingHosts.length === 1;

  return (
    <DangerDialog
      title={t.removeOne({ entry })}
      submitLabel={t.removeSubmit}
      change={() => remove(client, entry)}
      news={[`remove-${action}`, t.removed({ entry }), { id: entry }]}
    >
      <FleetReview change={{ label: t[member], before: entry }}>
        {isLast ? t.leavesNone : t.locationReach}
      </FleetReview>
    </DangerDialog>
  );
}
