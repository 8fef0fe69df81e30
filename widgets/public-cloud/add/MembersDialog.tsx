import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/public-cloud';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { LinkButton } from '../../../shared/ui/controls';
import { Muted, Row } from '../../../shared/ui/layout';
import { Failure, Loading, Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { explained, idOf } from '../accounts';
import { ChoiceField, RegionField } from '../fields';
import { cloudMessages } from '../messages';
import { Steps } from './Steps';
import { useDiscovery } from './use-discovery';

const MEMBERS_STEP = 3;

export function MembersDialog({
  parent,
  isLastStep,
}: {
  parent: api.AccountSettings;
  isLastStep?: boolean;
}): ReactNode {
  const t = useMessages(cloudMessages);
  const { client, can } = useTenant();
  const announce = useChanged();
  const { data: members, error, isLoading, reload } = useDiscovery(parent);
  const [ticked, setTicked] = useState<string[]>([]);
  const [regions, setRegions] = useState(parent.regions);
  const name = visible(parent.name);
  const chosen = (members ?? []).filter(
    (one) => !one.is_onboarded && ticked.includes(one.cloud_provider_account_id),
  );
  const account_ids = chosen.map((one) => one.cloud_provider_account_id);

  async function submit(): Promise<void> {
    await client
      .call(api.onboardMembers, { body: { parent_account: api.keyOf(parent), account_ids, regions } })
      .catch((failure: unknown) => {
        throw explained(t, parent.cloud_provider, failure);
      });
    announce('onboard-cloud-accounts', t.onboardedMembers(chosen.length), { ids: chosen.map(idOf) });
  }

  return (
    <ChangeDialog
      title={t.membersTitle({ name })}
      width={600}
      submitLabel={t.onboard(chosen.length)}
      isValid={chosen.length > 0 && regions.length > 0}
      isDisabled={!members?.length}
      fields={['regions']}
      onSubmit={submit}
    >
      {isLastStep && <Steps current={MEMBERS_STEP} hasMembers />}
      {isLastStep && <Notice tone="good">{t.parentAdded({ name })}</Notice>}
      {error && <Failure error={error} title={t.membersFailed} onRetry={reload} />}
      {members?.length === 0 && <Muted>{t.noMembers}</Muted>}
      {members && members.length > 0 && (
        <ChoiceField
          label={t.members}
          items={members.map(({ cloud_provider_account_id: id, is_onboarded, ...one }) => ({
            id,
            name: one.name,
            hint: is_onboarded ? t.onboarded : id,
            isDisabled: is_onboarded,
          }))}
          chosen={account_ids}
          whenNone={t.noneChosen}
          onChange={setTicked}
        />
      )}
      {isLoading && <Loading label={t.discovering} />}
      {members && !isLoading && can(api.actOnAccounts) && (
        <Row>
          <LinkButton onClick={reload}>{t.lookAgain}</LinkButton>
        </Row>
      )}
      {Boolean(members?.length) && (
        <RegionField provider={parent.cloud_provider} chosen={regions} onChange={setRegions} />
      )}
    </ChangeDialog>
  );
}
