import { useState, type ReactNode } from 'react';
import { addOverride } from '../../../shared/api/reputation';
import type { TenantSummary } from '../../../shared/api/tenants';
import { byStanding } from '../../../shared/hashes/standing';
import { toHash } from '../../../shared/search/destinations';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button, Pill } from '../../../shared/ui/controls';
import { StandingPill } from '../../../shared/ui/hashes/StandingPill';
import { useSentence } from '../../../shared/ui/language';
import { Muted, Row, Spacer, Stack, Strong } from '../../../shared/ui/layout';
import { Card, PlainTable } from '../../../shared/ui/page';
import { PageLink } from '../../../shared/ui/PageLink';
import { useRequest } from '../../../shared/ui/request';
import { Failure, Loading } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { hashSearchMessages, msspMessages } from '../messages';
import { BanDialog } from './BanDialog';
import { lookUpIn, type Bans, type Finding } from './sweep';

export function Findings({ hash, tenants }: { hash: string; tenants: TenantSummary[] }): ReactNode {
  const sentence = useSentence();
  const t = useMessages(hashSearchMessages);
  const words = useMessages(msspMessages);
  const here = useTenant();
  const [bans, setBans] = useState<Bans>(new Map());
  const { data, interim, error, isLoading, reload } = useRequest<Finding[]>([], (signal, report) =>
    lookUpIn(here, tenants, hash, signal, report),
  );
  const isBanned = ({ tenant }: Finding): boolean => bans.has(tenant.org_key) && !bans.get(tenant.org_key);
  const findings = ((isLoading ? interim : data) ?? []).toSorted(
    (a, b) =>
      Number(b.verdict.isSeen ?? false) - Number(a.verdict.isSeen ?? false) ||
      byStanding(a.verdict, b.verdict) ||
      a.tenant.name.localeCompare(b.tenant.name),
  );
  const seen = findings.filter(({ verdict }) => verdict.isSeen).length;
  const unchecked = findings.filter(({ verdict }) => verdict.isSeen === undefined).length;
  const sha256 = hash.length === 64 ? hash : findings.find(({ verdict }) => verdict.sha256)?.verdict.sha256;
  const whyNot = here.whyNot(addOverride) ?? (sha256 ? undefined : t.needsSha256);

  function openBan(): void {
    const remaining = findings.filter((finding) => !isBanned(finding));
    const onDone = (more: Bans): void => setBans(new Map([...bans, ...more]));
    if (sha256) here.show(<BanDialog findings={remaining} {...{ sha256, onDone }} />);
  }

  if (error) return <Failure error={error} onRetry={reload} />;
  return (
    <Card as="section" aria-label={t.results}>
      <Stack $gap={8}>
        <Row $wrap>
          {isLoading ? (
            <Loading label={t.progress({ done: findings.length, total: tenants.length })} />
          ) : (
            <span role="status">
              <Strong>{t.summary({ seen, tenants: words.tenants(tenants.length) })}</Strong>{' '}
              {unchecked > 0 && t.unchecked(unchecked)}
            </span>
          )}
          <Spacer />
          {!isLoading && unchecked > 0 && <Button onClick={reload}>{t.retry}</Button>}
          {here.can(addOverride) && (
            <Button disabled={isLoading || Boolean(whyNot)} title={whyNot} onClick={openBan}>
              {t.banOpen}
            </Button>
          )}
        </Row>
        <PlainTable>
          <thead>
            <tr>
              <th>{words.tenant}</th>
              <th>{t.verdict}</th>
              <th>{t.seen}</th>
              {bans.size > 0 && <th>{t.ban}</th>}
            </tr>
          </thead>
          <tbody>
            {findings.map((finding) => {
              const { tenant, verdict } = finding;
              return (
                <tr key={tenant.org_key}>
                  <td>
                    <PageLink to={toHash(sha256 ?? hash)} org={tenant.org_key}>
                      {visible(tenant.name)}
                    </PageLink>
                  </td>
                  <td>
                    <StandingPill
                      verdict={
                        isBanned(finding) ? { standing: 'banned', reputation: 'COMPANY_BLACK_LIST' } : verdict
                      }
                    />{' '}
                    <Muted>{visible(sentence(verdict.fault?.message ?? ''))}</Muted>
                  </td>
                  <td>{verdict.isSeen === undefined ? t.unknown : verdict.isSeen ? t.yes : t.no}</td>
                  {bans.size > 0 && (
                    <td>
                      {isBanned(finding) ? (
                        <Pill $tone="good">{t.banned}</Pill>
                      ) : (
                        visible(bans.get(tenant.org_key)?.message ?? '')
                      )}
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </PlainTable>
      </Stack>
    </Card>
  );
}
