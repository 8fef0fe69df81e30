import type { ReactNode } from 'react';
import * as api from '../../shared/api/entitlements';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Muted, Stack } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { Facts, Section } from '../../shared/ui/Panel';
import { Loaded, Notice } from '../../shared/ui/States';
import { TermPill, useSupportTerm } from '../../shared/ui/support/terms';
import { FoldingTable } from '../../shared/ui/table/FoldingTable';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { useReady } from '../../shared/ui/use-subject';
import { entitlementMessages } from './messages';
import { Products } from './Products';
import { RegisterDialog } from './StateDialogs';

export function Overview(): ReactNode {
  const t = useMessages(entitlementMessages);
  const term = useSupportTerm();
  const { tenant } = useTenant();
  const [overview, features] = [useCall(api.getOverview, {}), useCall(api.getFeatureDetails, {})];
  useReady(Boolean(overview.data && features.data));
  return (
    <>
      {tenant.kind === 'linked' ? (
        <Notice>{t.vendorDecides({ tenant: tenant.name })}</Notice>
      ) : (
        <Loaded request={overview}>
          {(account) => (
            <>
              <Account account={account} />
              {account.is_registered && <Products account={account} />}
            </>
          )}
        </Loaded>
      )}
      <Card>
        <Section title={t.features}>
          <Loaded request={features}>
            {({ results }) => (
              <FoldingTable
                headings={[t.feature, t.status, t.why]}
                rows={results.map(({ feature, enabled, reason }) => [
                  term(feature),
                  <TermPill key="state" value={enabled ? 'ON' : 'OFF'} />,
                  t[reason],
                ])}
              />
            )}
          </Loaded>
        </Section>
      </Card>
    </>
  );
}

function Account({ account }: { account: api.Overview }): ReactNode {
  const t = useMessages(entitlementMessages);
  const term = useSupportTerm();
  const { tenant, actor } = useTenant();
  const { number } = useFormats();
  const register = !account.is_registered && (
    <Opener call={api.startExecution} look="primary" dialog={<RegisterDialog />}>
      {t.register}
    </Opener>
  );
  return (
    <Card>
      <Section title={t.account} aside={register}>
        <Stack $gap={8}>
          {!account.is_registered && <Notice>{t.unregistered({ tenant: tenant.name })}</Notice>}
          <Facts
            isRoomy
            facts={[
              [t.contract, term(account.has_trial_ended ? 'TRIAL_ENDED' : account.mode)],
              [t.externalId, account.external_id && visible(account.external_id)],
              [t.devices, number(account.devices ?? 0)],
            ]}
          />
          {!actor.isOperator && <Muted>{t.askOperator}</Muted>}
        </Stack>
      </Section>
    </Card>
  );
}
