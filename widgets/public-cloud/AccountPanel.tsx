import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/public-cloud';
import { CREDENTIAL_MEMBERS, isAccountError } from '../../shared/cloud/rules';
import { toDevices, toMachinesWithoutSensor } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Button, LinkButton } from '../../shared/ui/controls';
import { Muted, Row, Stack, Strong } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, PanelHeader, Section, type Fact } from '../../shared/ui/Panel';
import { useAction, useRequest } from '../../shared/ui/request';
import { Failure, Loaded, Notice } from '../../shared/ui/States';
import { ShortTable } from '../../shared/ui/table/ShortTable';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { useWatch } from '../../shared/ui/use-watch';
import { idOf, isSyncing, membersOf, paramsIn, validate } from './accounts';
import { DeleteButton, SyncButton } from './actions';
import { MembersDialog } from './add/MembersDialog';
import { Status } from './columns';
import { EditDialog } from './EditDialog';
import { cloudMessages, useTerm } from './messages';

const FLEET_OF = { AWS: 'aws', AZURE: 'azure', GCP: 'gcp' } as const;
const PREVIEWED_MEMBERS = 5;

interface Props {
  id: string;
  onClose: () => void;
  onOpen: (id: string) => void;
  onDeleted: (accounts: api.CloudAccount[]) => void;
}

type OfAccount = { account: api.CloudAccount };

export function AccountPanel({ id, onClose, onOpen, onDeleted }: Props): ReactNode {
  const t = useMessages(cloudMessages);
  const { client } = useTenant();
  const params = paramsIn(id);
  const request = useCall(api.getAccount, { params });
  useWatch(
    isSyncing(request.data ?? {}),
    async (signal) => !isSyncing(await client.call(api.getAccount, { params }, signal)),
  );
  return (
    <Stack $gap={16}>
      <PanelHeader title={visible(request.data?.name ?? t.panel)} onClose={onClose} />
      <Loaded request={request} failureTitle={t.accountFailed}>
        {(account) => (
          <>
            <Actions key={JSON.stringify(account.credential)} {...{ account, onDeleted }} />
            <Overview {...{ account, onOpen }} />
            <Regions account={account} />
            {account.account_type === 'MANAGEMENT' && <Members {...{ account, onOpen }} />}
          </>
        )}
      </Loaded>
    </Stack>
  );
}

function Actions({ account, onDeleted }: OfAccount & Pick<Props, 'onDeleted'>): ReactNode {
  const t = useMessages(cloudMessages);
  const { client } = useTenant();
  const { run, isBusy, error } = useAction();
  const [hasPassed, setPassed] = useState(false);
  const code = account.error_code;
  return (
    <>
      <Row $wrap $gap={6}>
        <Opener call={api.updateAccount} dialog={<EditDialog account={account} />}>
          {t.edit}
        </Opener>
        <SyncButton accounts={[account]} />
        <Button
          aria-busy={isBusy}
          onClick={() => run(() => validate(t, client, account).then(() => setPassed(true)))}
        >
          {t.validate}
        </Button>
        <DeleteButton accounts={[account]} onDeleted={onDeleted} />
      </Row>
      {error && <Failure error={error} title={t.validationFailed} />}
      {hasPassed && !isBusy && !error && <Notice tone="good">{t.isValid}</Notice>}
      {code && !error && (
        <Notice tone="warning">
          <Strong>{t.failing}</Strong>{' '}
          {isAccountError(code) ? t[code] : t.unknownCode({ code: visible(code) })}
        </Notice>
      )}
    </>
  );
}

function Overview({ account, onOpen }: OfAccount & Pick<Props, 'onOpen'>): ReactNode {
  const t = useMessages(cloudMessages);
  const term = useTerm();
  const { cloud_provider, cloud_provider_account_id, parent_account_id: parent, credential } = account;
  const { status, account_type, environment, create_time, last_sync_time } = account;
  const [fleet, criteria] = [
    FLEET_OF[cloud_provider],
    { cloud_provider_account_id: [cloud_provider_account_id] },
  ];
  const members = [...CREDENTIAL_MEMBERS[cloud_provider], 'external_id'] as const;
  return (
    <Facts
      facts={[
        [t.status, status && <Status status={status} />],
        [t.provider, term(cloud_provider)],
        [t[`id${cloud_provider}`], visible(cloud_provider_account_id)],
        [t.kind, account_type && term(account_type)],
        [
          t.parent,
          parent && (
            <LinkButton onClick={() => onOpen(idOf({ cloud_provider, cloud_provider_account_id: parent }))}>
              {visible(parent)}
            </LinkButton>
          ),
        ],
        [t.environment, environment && term(environment)],
        [t.owner, visible([account.owner_name, account.owner_email].filter(Boolean).join(', '))],
        ...members.map((member): Fact => [t[member], visible(credential[member] ?? '')]),
        [t.added, create_time && <Time value={create_time} />],
        [t.lastSync, last_sync_time && <Time value={last_sync_time} />],
        [
          t.inventory,
          <Row $wrap $gap={12}>
            <PageLink to={toDevices(criteria, fleet)}>{t.withSensor}</PageLink>
            <PageLink to={toMachinesWithoutSensor(fleet, criteria)}>{t.withoutSensor}</PageLink>
          </Row>,
        ],
      ]}
    />
  );
}

function Regions({ account }: OfAccount): ReactNode {
  const t = useMessages(cloudMessages);
  const maySync = useTenant().can(api.actOnAccounts);
  const request = useCall(api.listAccountRegions, { params: api.paramsOf(account) }, account.status);
  return (
    <Section title={t.regions}>
      <Loaded request={request} failureTitle={t.regionsFailed}>
        {(regions) => (
          <ShortTable
            label={t.regions}
            headings={[t.region, t.noSensor, t.status, ...(maySync ? [t.sync] : [])]}
            rows={regions.map(({ region, instance_count, status }) => [
              visible(region),
              instance_count,
              <Status key="status" status={status} />,
              ...(maySync ? [<SyncButton key="sync" accounts={[account]} region={region} />] : []),
            ])}
          />
        )}
      </Loaded>
    </Section>
  );
}

function Members({ account, onOpen }: OfAccount & Pick<Props, 'onOpen'>): ReactNode {
  const t = useMessages(cloudMessages);
  const { client } = useTenant();
  const request = useRequest(idOf(account), (signal) => membersOf(client, account, signal));
  const [limit, setLimit] = useState(PREVIEWED_MEMBERS);
  const opener = (
    <Opener call={api.onboardMembers} dialog={<MembersDialog parent={account} />}>
      {t.findMembers}
    </Opener>
  );
  return (
    <Section title={t.members} aside={opener}>
      <Loaded request={request} failureTitle={t.membersFailed}>
        {(members) => {
          const onboarded = members.filter((one) => one.is_onboarded);
          return (
            <>
              <Muted>
                {members.length > 0
                  ? t.membersCount({ onboarded: onboarded.length, total: members.length })
                  : t.noMembers}
              </Muted>
              <Row $wrap $gap={12}>
                {onboarded.slice(0, limit).map((member) => (
                  <LinkButton key={idOf(member)} onClick={() => onOpen(idOf(member))}>
                    {visible(member.name)}
                  </LinkButton>
                ))}
                {onboarded.length > limit && (
                  <Button onClick={() => setLimit(Infinity)}>
                    {t.allMembers({ count: onboarded.length })}
                  </Button>
                )}
              </Row>
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
