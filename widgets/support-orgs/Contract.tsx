import type { ReactNode } from 'react';
import * as api from '../../shared/api/support-orgs';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Muted, Row } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { useTenant } from '../../shared/ui/tenant';
import { orgMessages } from './messages';
import { Confirm, type OfOrg } from './parts';

export function Contract({ org }: OfOrg): ReactNode {
  const t = useMessages(orgMessages);
  const { client } = useTenant();
  const { name, kind, mode, status } = org;
  const input = { params: { orgId: org.org_id }, body: {} };
  const standing = mode === 'PAID' ? t.isPaid : status === 'TRIAL_ENDED' ? t.trialIsOver : t.onTrial;
  const pay = (
    <Confirm
      org={org}
      title={t.startPaidTitle({ name })}
      effect={t.startsPaid}
      submitLabel={t.startPaidSubmit}
      send={() => client.call(api.startPaid, input)}
      action="start-paid"
      done={t.startedPaid({ name })}
    />
  );
  const end = (
    <Confirm
      org={org}
      title={t.endTrialTitle({ name })}
      effect={t.endsTrial}
      submitLabel={t.endTrialSubmit}
      isDanger
      send={() => client.call(api.endTrial, input)}
      action="end-trial"
      done={t.endedTrial({ name })}
    />
  );
  return (
    <Section title={t.contract}>
      <Muted>{kind === 'linked' ? t.vendorContract : standing}</Muted>
      {mode === 'TRIAL' && (
        <Row $wrap>
          <Opener call={api.startPaid} dialog={pay}>
            {t.startPaid}
          </Opener>
          {status !== 'TRIAL_ENDED' && (
            <Opener call={api.endTrial} dialog={end}>
              {t.endTrial}
            </Opener>
          )}
        </Row>
      )}
    </Section>
  );
}
