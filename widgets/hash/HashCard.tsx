import { useStore } from '@nanostores/react';
import { ChevronDown } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { byStanding, worstOf, type Verdict } from '../../shared/hashes/standing';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton, Pill } from '../../shared/ui/controls';
import { StandingPill } from '../../shared/ui/hashes/StandingPill';
import { Clipped, Row, Spacer } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Section } from '../../shared/ui/Panel';
import { matching, Picker } from '../../shared/ui/Picker';
import { Popover } from '../../shared/ui/Popover';
import { $revision, useRequest } from '../../shared/ui/request';
import { Loading, Spinner } from '../../shared/ui/States';
import { TenantScope } from '../../shared/ui/TenantScope';
import { shortHash, visible } from '../../shared/ui/text';
import { color } from '../../shared/ui/tokens';
import type { Lookout } from './lookout';
import { hashMessages } from './messages';
import { CardBody, CardBox, FaultNotice, Line, Name, ShortList, Small } from './parts';
import { Report } from './Report';
import { useVerdicts, type Verdicts } from './use-verdicts';

const LISTED_TENANTS = 3;

interface Props {
  /** In lower case. */
  hash: string;
  lookouts: [Lookout, ...Lookout[]];
  onAnswered?: () => void;
}

/** It shows the tenant with the worst verdict, until the person touches it. */
export function HashCard({ hash, lookouts, onAnswered }: Props): ReactNode {
  const t = useMessages(hashMessages);
  const kit = useMessages(kitMessages);
  const [picked, pick] = useState<string>();
  const { verdicts, isComplete } = useVerdicts(hash, lookouts);
  const judged = lookouts.flatMap(({ key }) => {
    const verdict = verdicts.get(key);
    return verdict && isComplete && verdict.standing !== 'unchecked'
      ? { key, standing: verdict.standing }
      : [];
  });
  const wanted = picked ?? worstOf(judged)?.key;
  const lookout = lookouts.find(({ key }) => key === wanted) ?? lookouts[0];
  const request = useRequest([hash, lookout.key, useStore($revision)], async (signal) => {
    const basics = await lookout.open(signal);
    return { key: lookout.key, basics, report: await lookout.report(hash, signal) };
  });
  const answer = request.data?.key === lookout.key ? request.data : undefined;
  const isAnswered = Boolean(answer ?? request.error);
  useEffect(() => void (isAnswered && onAnswered?.()), [isAnswered, onAnswered]);

  const hold = (): void => pick((before) => before ?? lookout.key);
  const others = lookouts.length > 1 && (
    <TenantLines {...{ lookouts, verdicts, pick }} current={lookout.key} />
  );
  return (
    <CardBox
      part="card"
      aria-label={t.title}
      aria-busy={request.isLoading}
      onPointerDown={hold}
      onKeyDown={hold}
    >
      <Row>
        {isAnswered && <StandingPill verdict={answer?.report.verdict ?? { standing: 'unchecked' }} />}
        {answer && request.isLoading && <Spinner />}
        <Spacer />
        {answer?.basics.tenant.kind === 'demo' && <Pill>{kit.demoData}</Pill>}
        <TenantSwitch {...{ lookouts, lookout, pick }} />
      </Row>
      {answer ? (
        <TenantScope key={answer.key} basics={answer.basics}>
          <Report report={answer.report} onRetry={request.reload}>
            {others}
          </Report>
        </TenantScope>
      ) : (
        <CardBody>
          <Name>{shortHash(hash)}</Name>
          {request.error ? (
            <FaultNotice fault={request.error} onRetry={request.reload} />
          ) : (
            <Loading label={t.looking} />
          )}
          {others}
        </CardBody>
      )}
    </CardBox>
  );
}

interface Choosing {
  lookouts: Lookout[];
  pick: (key: string) => void;
}

function TenantSwitch({ lookouts, lookout, pick }: Choosing & { lookout: Lookout }): ReactNode {
  const t = useMessages(hashMessages);
  const name = <Small as={Clipped}>{visible(lookout.name)}</Small>;
  if (lookouts.length === 1) return name;
  const trigger = (
    <>
      {name}
      <ChevronDown />
    </>
  );
  return (
    <Popover as={SwitchButton} trigger={trigger} label={t.tenant} placement="bottom-end">
      {(close) => {
        const items = lookouts.map(({ key, name: label }) => ({
          key,
          label,
          pick() {
            close();
            pick(key);
          },
        }));
        return <Picker label={t.tenant} itemsFor={(typed) => matching(items, typed)} />;
      }}
    </Popover>
  );
}

function TenantLines({
  lookouts,
  verdicts,
  current,
  pick,
}: Choosing & { verdicts: Verdicts; current: string }): ReactNode {
  const t = useMessages(hashMessages);
  const rank = ({ key }: Lookout): Pick<Verdict, 'standing'> => verdicts.get(key) ?? { standing: 'clean' };
  const isSeen = ({ key }: Lookout): number => Number(verdicts.get(key)?.isSeen ?? false);
  const lines = lookouts
    .toSorted((one, other) => isSeen(other) - isSeen(one) || byStanding(rank(one), rank(other)))
    .map(({ key, name }) => {
      const verdict = verdicts.get(key);
      return (
        <Line key={key}>
          <TenantButton aria-current={key === current} onClick={() => pick(key)}>
            <Clipped>{visible(name)}</Clipped>
          </TenantButton>
          <Spacer />
          {verdict?.isSeen && verdict.standing !== 'unrated' && (
            <Small style={{ flex: 'none' }}>{t.seenHere}</Small>
          )}
          {verdict ? <StandingPill verdict={verdict} /> : <Spinner role="img" aria-label={t.looking} />}
        </Line>
      );
    });
  return (
    <Section title={t.tenants}>
      <ShortList lines={lines} shown={LISTED_TENANTS} more={t.moreTenants} />
    </Section>
  );
}

const SwitchButton = styled.button`
  display: flex;
  align-items: center;
  gap: 2px;
  min-width: 0;
  min-height: 24px;
  color: ${color.muted};
`;

const TenantButton = styled(LinkButton)`
  min-width: 0;

  &[aria-current='true'] {
    color: ${color.text};
    font-weight: 600;
  }
`;
