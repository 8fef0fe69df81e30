import type { ReactNode } from 'react';
import { getContext, getFeatureFlags, type TenantSummary } from '../../shared/api/tenants';
import { accessTo } from '../../shared/hashes/access';
import { judgeHash } from '../../shared/hashes/verdicts';
import { nameIn } from '../../shared/ui/hashes/describe';
import { StandingPill } from '../../shared/ui/hashes/StandingPill';
import { PASSING_TIME, useSettled } from '../../shared/ui/hooks';
import { useSentence } from '../../shared/ui/language';
import { Clipped, Muted, Row } from '../../shared/ui/layout';
import { useRequest } from '../../shared/ui/request';
import { Loading } from '../../shared/ui/States';
import { visible } from '../../shared/ui/text';
import { clientFor } from '../session';

/** Answers for a hash as soon as it is pasted. */
export function PaletteVerdict({ hash, tenant }: { hash: string; tenant: TenantSummary }): ReactNode {
  const sentence = useSentence();
  const settled = useSettled(hash, PASSING_TIME);
  const { data, error } = useRequest(settled, async (signal) => {
    const client = clientFor(tenant);
    const [facts, features] = await Promise.all([
      client.call(getContext, {}, signal),
      client.call(getFeatureFlags, {}, signal),
    ]);
    return judgeHash(accessTo(client, facts, features), settled, signal);
  });
  const verdict = error ? ({ hash, standing: 'unchecked', fault: error } as const) : data;
  if (verdict?.hash !== hash) return <Loading />;
  return (
    <Row role="status">
      <StandingPill verdict={verdict} />
      <Muted as={Clipped}>
        {visible(verdict.fault ? sentence(verdict.fault.message) : (nameIn({ verdict }) ?? tenant.name))}
      </Muted>
    </Row>
  );
}
