import type { ReactNode } from 'react';
import { deletePolicy, listPolicies, type PolicySummary } from '../../shared/api/policies';
import { asMerlonError, MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeReview } from '../../shared/ui/ChangeReview';
import { DangerDialog } from '../../shared/ui/changes';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { DevicesLink } from './links';
import { policyMessages } from './messages';

export function DeleteDialog({
  policy,
  onDeleted,
}: {
  policy: PolicySummary;
  onDeleted: () => unknown;
}): ReactNode {
  const t = useMessages(policyMessages);
  const { client } = useTenant();
  const { id, name } = policy;
  const list = useCall(listPolicies, {});
  const now = list.data?.find((one) => one.id === id);

  /** The vendor tells these two apart only by its message. */
  function explain(error: MerlonError): MerlonError {
    if (/used by one or more groups/i.test(error.message))
      return new MerlonError('invalid', t.usedByGroups, error);
    const isInUse =
      error.code === 'POLICY_IN_USE' ||
      /referenced from table|table reference|foreign key/i.test(error.message);
    return isInUse ? new MerlonError('invalid', t.inUse, error) : error;
  }

  async function remove(): Promise<void> {
    await client.call(deletePolicy, { params: { policyId: id } }).catch((error: unknown) => {
      throw explain(asMerlonError(error));
    });
  }

  return (
    <DangerDialog
      title={t.deleteTitle({ name })}
      submitLabel={t.deleteSubmit}
      isDisabled={list.isLoading}
      change={remove}
      onDone={onDeleted}
      news={['delete-policy', t.deleted({ name }), { id }]}
    >
      <ChangeReview
        changes={[{ label: name, before: t.deleteHint }]}
        devices={list.isLoading ? 'counting' : now?.num_devices}
      >
        {now && now.num_devices > 0 && (
          <>
            {t.moveFirst} <DevicesLink policy={now}>{t.seeDevices}</DevicesLink>
          </>
        )}
      </ChangeReview>
    </DangerDialog>
  );
}
