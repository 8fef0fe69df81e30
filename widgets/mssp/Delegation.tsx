import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/mssp';
import { useMessages } from '../../shared/ui/catalogue';
import { useCopy } from '../../shared/ui/clipboard';
import { Button, Input } from '../../shared/ui/controls';
import { FormDialog } from '../../shared/ui/Dialog';
import { TextField } from '../../shared/ui/Field';
import { useSettled } from '../../shared/ui/hooks';
import { Code, Muted, Row, Stack } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Card } from '../../shared/ui/page';
import { Section } from '../../shared/ui/Panel';
import { readAgain, useAction } from '../../shared/ui/request';
import { Failure, Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { useToast } from '../../shared/ui/Toasts';
import { useReady } from '../../shared/ui/use-subject';
import { delegationMessages, msspMessages } from './messages';
import { ViewPage, type ViewProps } from './ViewPage';

const TYPING_PAUSE = 250;

export function Delegation({ tabs }: ViewProps): ReactNode {
  const t = useMessages(delegationMessages);
  const { tenant, whyNot, show } = useTenant();
  const request = useCall(api.listDelegations, { query: {} });
  useReady(request.data !== undefined);
  const control = { disabled: Boolean(whyNot(api.endManagement)), title: whyNot(api.endManagement) };
  return (
    <ViewPage tabs={tabs}>
      <Loaded request={request}>
        {({ manager, numHits }) => (
          <>
            <Card>
              <Section title={t.own}>
                {manager ? (
                  <Stack $gap={8}>
                    <p>{t.managedBy({ manager: manager.name, name: tenant.name })}</p>
                    <Row>
                      {manager.may_end ? (
                        <Button {...control} onClick={() => show(<EndDialog manager={manager.name} />)}>
                          {t.end}
                        </Button>
                      ) : (
                        <Muted>{t.onlyOperator}</Muted>
                      )}
                    </Row>
                  </Stack>
                ) : numHits > 0 ? (
                  <p>{t.isManager({ name: tenant.name })}</p>
                ) : (
                  <TokenMaker />
                )}
              </Section>
            </Card>
            {!manager && (
              <Card>
                <Section
                  title={t.managed}
                  aside={
                    <Button {...control} onClick={() => show(<TakeOverDialog />)}>
                      {t.takeOver}
                    </Button>
                  }
                >
                  {numHits > 0 ? <Managed /> : <Muted>{t.none}</Muted>}
                </Section>
              </Card>
            )}
          </>
        )}
      </Loaded>
    </ViewPage>
  );
}

function TokenMaker(): ReactNode {
  const t = useMessages(delegationMessages);
  const { client, tenant, whyNot } = useTenant();
  const copy = useCopy();
  const { run, isBusy, error } = useAction();
  const [made, setMade] = useState<{ token: string; expires_at: string }>();
  const reason = whyNot(api.makeManagementToken);
  const make = (): void => run(async () => setMade(await client.call(api.makeManagementToken, { body: {} })));
  return (
    <Stack $gap={8}>
      <p>{t.unmanaged({ name: tenant.name, key: tenant.org_key })}</p>
      {made && (
        <>
          <Code role="group" aria-label={t.token}>
            {made.token}
          </Code>
          <Muted>
            {t.tokenHint} <Time value={made.expires_at} />.
          </Muted>
        </>
      )}
      <Row>
        <Button
          disabled={isBusy || Boolean(reason)}
          title={reason}
          onClick={made ? () => copy(made.token) : make}
        >
          {made ? t.copy : t.makeToken}
        </Button>
      </Row>
      {error && <Failure error={error} />}
    </Stack>
  );
}

function Managed(): ReactNode {
  const words = useMessages(msspMessages);
  const [typed, setTyped] = useState('');
  const request = useCall(api.listDelegations, { query: { q: useSettled(typed, TYPING_PAUSE) } });
  return (
    <Stack $gap={8}>
      <Input
        type="search"
        aria-label={words.find}
        placeholder={words.find}
        maxLength={200}
        style={{ maxWidth: 280 }}
        value={typed}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Loaded request={request}>
        {({ organizations }) => (
          <Stack as="ul" $gap={4}>
            {organizations.length === 0 && <Muted as="li">{words.noneFound}</Muted>}
            {organizations.map(({ org_key, name }) => (
              <li key={org_key}>
                {visible(name)} <Muted>{org_key}</Muted>
              </li>
            ))}
          </Stack>
        )}
      </Loaded>
    </Stack>
  );
}

function TakeOverDialog(): ReactNode {
  const t = useMessages(delegationMessages);
  const kit = useMessages(kitMessages);
  const { client, tenant, emit, show } = useTenant();
  const toast = useToast();
  const [targetOrgKey, setKey] = useState('');
  const [token, setToken] = useState('');
  async function submit(): Promise<void> {
    const { org_key, name } = await client.call(api.takeOverTenant, { body: { targetOrgKey, token } });
    emit('action', { action: 'take-over-tenant', org: org_key });
    toast({ text: t.tookOver({ name }) });
    readAgain();
  }
  return (
    <FormDialog
      title={t.takeOverTitle}
      submitLabel={t.takeOverSubmit}
      isValid={targetOrgKey.trim() !== '' && token.trim() !== ''}
      fields={['targetOrgKey', 'token']}
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <p>{t.takeOverReach({ name: tenant.name })}</p>
      <TextField
        label={t.key}
        name="targetOrgKey"
        problem={!targetOrgKey.trim() && kit.required}
        value={targetOrgKey}
        onChange={setKey}
      />
      <TextField
        label={t.token}
        name="token"
        autoComplete="off"
        problem={!token.trim() && kit.required}
        value={token}
        onChange={setToken}
      />
    </FormDialog>
  );
}

function EndDialog({ manager }: { manager: string }): ReactNode {
  const t = useMessages(delegationMessages);
  const { client, tenant, emit, show } = useTenant();
  async function submit(): Promise<void> {
    await client.call(api.endManagement, {});
    emit('action', { action: 'end-management', org: tenant.org_key });
    readAgain();
  }
  return (
    <FormDialog
      title={t.endTitle({ manager })}
      submitLabel={t.endSubmit}
      submitLook="danger"
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <p>{t.endReach({ manager, name: tenant.name })}</p>
    </FormDialog>
  );
}
