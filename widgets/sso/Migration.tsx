import type { ReactNode } from 'react';
import { migrateToSso, type MigrationStep, type SsoState } from '../../shared/api/sso';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { ssoMessages } from './messages';
import { isOnlyWayIn, Step, type StepProps } from './parts';

const STRAYS_NAMED = 5;

export function Migration({ state, whyNot }: StepProps): ReactNode {
  const t = useMessages(ssoMessages);
  const { migration, samlConfig, recoveryUser, lastSignIn } = state;
  const stage = migration === 'completed' || migration === 'confirmed' ? migration : 'none';
  const needs = {
    none: !samlConfig?.enabled ? t.needsProvider : !recoveryUser && t.needsRecovery,
    completed: !lastSignIn && t.needsSignIn,
    confirmed: false as const,
  }[stage];
  const opener = (status: MigrationStep, need: string | false): ReactNode => (
    <Opener call={migrateToSso} whyNot={whyNot || need} dialog={<StepDialog {...{ state, status }} />}>
      {t[`open_${status}`]}
    </Opener>
  );
  const actions = (
    <>
      {stage !== 'confirmed' && opener(stage === 'none' ? 'completed' : 'confirmed', needs)}
      {isOnlyWayIn(state) && opener('reverted', false)}
    </>
  );
  return (
    <Step title={t.migration} about={t[`about_${stage}`]} actions={actions}>
      {needs}
    </Step>
  );
}

function StepDialog({ state, status }: { state: SsoState; status: MigrationStep }): ReactNode {
  const t = useMessages(ssoMessages);
  const { client, tenant } = useTenant();
  const changed = useChanged();
  const accounts = state.accounts.filter(({ login_id }) => login_id !== state.recoveryUser?.login_id);
  const strays = accounts.filter(({ hasDomain }) => !hasDomain).map(({ email }) => email);
  const names = strays.slice(0, STRAYS_NAMED).join(', ') + (strays.length > STRAYS_NAMED ? ', …' : '');

  async function submit(): Promise<void> {
    await client.call(migrateToSso, { body: { status } });
    changed('migrate-sso', t[`done_${status}`], { status });
  }

  return (
    <ChangeDialog
      title={t.stepTitle({ tenant: tenant.name })}
      submitLabel={t[`submit_${status}`]}
      submitLook={status === 'reverted' ? 'primary' : 'danger'}
      onSubmit={submit}
    >
      <p>{t[`reach_${status}`](accounts.length)}</p>
      {status === 'reverted' && state.migration === 'confirmed' && (
        <Notice tone="warning">{t.wereErased}</Notice>
      )}
      {status !== 'reverted' && strays.length > 0 && (
        <Notice tone="warning">{t.strays(strays.length, { names })}</Notice>
      )}
    </ChangeDialog>
  );
}
