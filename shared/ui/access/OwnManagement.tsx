import { useState, type ReactNode } from 'react';
import * as api from '../../api/mssp';
import { defineMessages, fill, useMessages } from '../catalogue';
import { useCopy } from '../clipboard';
import { Button } from '../controls';
import { FormDialog } from '../Dialog';
import { Code, Muted, Row, Stack } from '../layout';
import { Card } from '../page';
import { Section } from '../Panel';
import { readAgain, useAction } from '../request';
import { Failure } from '../States';
import { useTenant } from '../tenant';
import { Time } from '../Time';

const messages = defineMessages('own-management', {
  own: 'Who manages this tenant',
  managedBy: fill(
    '{manager} manages {name}. Its staff hold here whatever roles they have been given in its customers.',
  ),
  unmanaged: fill('No MSSP manages {name}. To hand it to one, give the MSSP a token and the org key {key}.'),
  isManager: fill('{name} manages other tenants, so it cannot be managed itself.'),
  makeToken: 'Make a management token',
  token: 'Management token',
  tokenHint: 'It is shown only now, and works once. Whoever has it can take charge of this tenant until',
  copy: 'Copy',
  end: 'End management…',
  endTitle: fill('End management by {manager}'),
  endReach: fill(
    'The staff of {manager} lose at once the access to {name} that they have as its MSSP. Accounts and keys that they made here stay, so review those.',
  ),
  endSubmit: 'End management',
  onlyOperator: 'The operator placed it there, and only they can end that.',
});

type Props = Pick<NonNullable<typeof api.listDelegations.shape>['answer'], 'manager' | 'numHits'>;

/** Who manages this tenant, and the token by which it hands itself to an MSSP. */
export function OwnManagement({ manager, numHits }: Props): ReactNode {
  const t = useMessages(messages);
  const { tenant, whyNot, show } = useTenant();
  const control = { disabled: Boolean(whyNot(api.endManagement)), title: whyNot(api.endManagement) };
  return (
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
  );
}

function TokenMaker(): ReactNode {
  const t = useMessages(messages);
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

function EndDialog({ manager }: { manager: string }): ReactNode {
  const t = useMessages(messages);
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
