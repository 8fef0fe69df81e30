/** What an import found, before and after it is stored. */
import { useId, useState, type ReactNode } from 'react';
import {
  needsVendorOrg,
  RECORD_KINDS,
  searchOverImport,
  totalOf,
  type ImportStatus,
  type Tally,
} from '../../shared/api/imports';
import { isoTime } from '../../shared/time/relative';
import { WATCHLISTS_PAGE } from '../../shared/search/watchlist-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, Choice } from '../../shared/ui/controls';
import { Muted, Row, Stack, Strong } from '../../shared/ui/layout';
import { Card, PlainTable } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, Section, type Fact } from '../../shared/ui/Panel';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time, useFormats } from '../../shared/ui/Time';
import { importMessages } from './messages';

/** `middle` goes between what was read and what was not taken. */
function Figures({
  status,
  middle,
  span,
}: {
  status: ImportStatus;
  middle: Fact[];
  span: Pick<Tally, 'first' | 'last'>;
}): ReactNode {
  const t = useMessages(importMessages);
  const { number } = useFormats();
  const { read, files, unknown_files, skipped, refused } = status;
  const reasons = skipped.map(({ reason, count }) => (
    <div key={reason}>
      {number(count)} <Muted>{visible(reason)}</Muted>
    </div>
  ));
  const { first, last } = span;
  const times = first !== undefined && last !== undefined && (
    <>
      <Time value={isoTime(first)} /> – <Time value={isoTime(last)} />
    </>
  );
  return (
    <Facts
      facts={[
        [t.read, t.readFrom(files - unknown_files, { records: t.records(read) })],
        ...middle,
        [t.skipped, reasons.length > 0 ? reasons : number(0)],
        [t.refused, number(refused)],
        [t.span, times],
      ]}
    />
  );
}

interface ReviewProps {
  status: ImportStatus;
  onStore: (vendorOrg: string | undefined) => void;
  onDiscard: () => void;
}

export function Review({ status, onStore, onDiscard }: ReviewProps): ReactNode {
  const t = useMessages(importMessages);
  const { number } = useFormats();
  const { name: tenant } = useTenant().tenant;
  const group = useId();
  const [picked, setPicked] = useState<string>();
  const named = status.usable.filter(({ vendor_org }) => vendor_org);
  const mustPick = needsVendorOrg(status);
  const taken = status.usable.filter(({ vendor_org }) => !picked || !vendor_org || vendor_org === picked);
  const total = taken.reduce((sum, tally) => sum + totalOf(tally), 0);
  const kinds = RECORD_KINDS.map((kind): Fact => {
    const count = taken.reduce((sum, tally) => sum + tally[kind], 0);
    return [t[kind], count > 0 && number(count)];
  });
  const span =
    total > 0
      ? {
          first: Math.min(...taken.map(({ first = 0 }) => first)),
          last: Math.max(...taken.map(({ last = 0 }) => last)),
        }
      : {};
  return (
    <Card>
      <Stack as="section" aria-label={t.review}>
        <Strong role="status">{t.review}</Strong>
        <Figures status={status} middle={kinds} span={span} />
        {status.zoneless > 0 && (
          <Notice tone="warning">{t.zoneless(status.zoneless, { zone: status.time_zone })}</Notice>
        )}
        {mustPick && (
          <Notice tone="warning">
            {named.length > 1 ? t.mixed : t.differs({ tenant, held: status.held_vendor_orgs.join(', ') })}
            <div role="radiogroup" aria-label={t.organisation}>
              {named.map((tally) => (
                <Choice key={tally.vendor_org}>
                  <input
                    type="radio"
                    name={group}
                    checked={picked === tally.vendor_org}
                    onChange={() => setPicked(tally.vendor_org)}
                  />
                  {visible(tally.vendor_org)} · {t.records(totalOf(tally))}
                </Choice>
              ))}
            </div>
          </Notice>
        )}
        {total === 0 ? <Notice tone="critical">{t.nothingUsable}</Notice> : <Muted>{t.repeats}</Muted>}
        <Row $wrap>
          {total > 0 && (
            <Button $look="primary" disabled={mustPick && !picked} onClick={() => onStore(picked)}>
              {mustPick && !picked ? t.pickFirst : t.confirm(total, { tenant })}
            </Button>
          )}
          <Button onClick={onDiscard}>{t.discard}</Button>
        </Row>
      </Stack>
    </Card>
  );
}

export function Outcome({ status, onAgain }: { status: ImportStatus; onAgain: () => void }): ReactNode {
  const t = useMessages(importMessages);
  const { number } = useFormats();
  const { name: tenant } = useTenant().tenant;
  const { state, stored, message } = status;
  const title = state === 'COMPLETED' ? t.done({ tenant }) : state === 'STOPPED' ? t.stopped : t.failed;
  const search = searchOverImport(status);
  const counts = (['added', 'updated', 'unchanged'] as const).map((name): Fact => [
    t[name],
    number(stored?.[name] ?? 0),
  ]);
  return (
    <Card>
      <Stack as="section" aria-label={title}>
        <Strong role="status">{title}</Strong>
        {state !== 'COMPLETED' && (
          <Notice tone={state === 'STOPPED' ? 'warning' : 'critical'}>
            {visible(message ?? '')} {t.runAgain}
          </Notice>
        )}
        <Figures status={status} middle={counts} span={stored ?? {}} />
        {stored?.detected && (
          <Notice tone="accent">
            {t.detected({ hits: t.hits(stored.detected.hits), alerts: t.newAlerts(stored.detected.alerts) })}{' '}
            {stored.detected.is_capped && t.capped}{' '}
            <PageLink to={{ page: WATCHLISTS_PAGE }}>{t.watchlists}</PageLink>
          </Notice>
        )}
        <Row $wrap>
          {search && (
            <PageLink to={search} look="primary">
              {t.search}
            </PageLink>
          )}
          <Button onClick={onAgain}>{t.again}</Button>
        </Row>
      </Stack>
    </Card>
  );
}

export function Problems({ status: { problems, more_problems } }: { status: ImportStatus }): ReactNode {
  const t = useMessages(importMessages);
  const { number } = useFormats();
  if (problems.length === 0) return null;
  return (
    <Card>
      <Section title={t.problems}>
        <PlainTable>
          <thead>
            <tr>
              <th style={{ width: '28%' }}>{t.where}</th>
              <th style={{ width: 64 }}>{t.line}</th>
              <th>{t.cause}</th>
            </tr>
          </thead>
          <tbody>
            {problems.map(({ file, line, message }, index) => (
              <tr key={index}>
                <td>{visible(file)}</td>
                <td>{line && number(line)}</td>
                <td>{visible(message)}</td>
              </tr>
            ))}
          </tbody>
        </PlainTable>
        {more_problems > 0 && <Muted>{t.moreProblems(more_problems)}</Muted>}
      </Section>
    </Card>
  );
}
