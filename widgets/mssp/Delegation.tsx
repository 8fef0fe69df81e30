import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/mssp';
import { OwnManagement } from '../../shared/ui/access/OwnManagement';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, Input } from '../../shared/ui/controls';
import { FormDialog } from '../../shared/ui/Dialog';
import { TextField } from '../../shared/ui/Field';
import { useSettled } from '../../shared/ui/hooks';
import { Muted, Stack } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Card } from '../../shared/ui/page';
import { Section } from '../../shared/ui/Panel';
import { readAgain } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import { useReady } from '../../shared/ui/use-subject';
import { delegationMessages, msspMessages } from './messages';
import { ViewPage, type ViewProps } from './ViewPage';

const TYPING_PAUSE = 250;

export function Delegation({ tabs }: ViewProps): ReactNode {
  const t = useMessages(delegationMessages);
  const { whyNot, show } = useTenant();
  const request = useCall(api.listDelegations, { query: {} });
  useReady(request.data !== undefined);
  const control = { disabled: Boolean(whyNot(api.endManagement)), title: whyNot(api.endManagement) };
  return (
    <ViewPage tabs={tabs}>
      <Loaded request={request}>
        {({ manager, numHits }) => (
          <>
            <OwnManagement {...{ manager, numHits }} />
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
      hasEdits={targetOrgKey + token !== ''}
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
