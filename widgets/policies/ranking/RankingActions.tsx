import type { ReactNode } from 'react';
import type { PolicySummary } from '../../../shared/api/policies';
import { autoAssignPolicy, rankPolicies } from '../../../shared/api/policy-assignment';
import type { SlotProps } from '../../../shared/element/slots';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { onDemand } from '../../../shared/ui/lazy';
import { rankingMessages } from './messages';

const RankDialog = onDemand(async () => (await import('./RankDialog')).RankDialog);
const AutoAssignDialog = onDemand(async () => (await import('./AutoAssignDialog')).AutoAssignDialog);

/** The buttons over the list of policies. */
export function RankingActions({ policies }: { policies: PolicySummary[] }): ReactNode {
  const t = useMessages(rankingMessages);
  return (
    <>
      <Opener call={autoAssignPolicy} dialog={<AutoAssignDialog />}>
        {t.autoAssign}
      </Opener>
      {policies.length > 1 && (
        <Opener call={rankPolicies} dialog={<RankDialog policies={policies} />}>
          {t.rank}
        </Opener>
      )}
    </>
  );
}

/** Beside devices whose policy was chosen by hand. */
export function AutoAssignButton({ target }: SlotProps['device.buttons']): ReactNode {
  const t = useMessages(rankingMessages);
  const devices = 'devices' in target ? target.devices.filter(({ policy_override }) => policy_override) : [];
  return (
    devices.length > 0 && (
      <Opener call={autoAssignPolicy} dialog={<AutoAssignDialog devices={devices} />}>
        {t.autoAssign}
      </Opener>
    )
  );
}
