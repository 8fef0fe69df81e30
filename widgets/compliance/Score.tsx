import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../shared/ui/catalogue';
import { Muted } from '../../shared/ui/layout';
import { color } from '../../shared/ui/tokens';
import { complianceMessages } from './messages';

const [GOOD_FROM, FAIR_FROM] = [90, 70];

export function Score({
  percent,
  isBare,
}: {
  percent: number | null | undefined;
  isBare?: boolean;
}): ReactNode {
  const t = useMessages(complianceMessages);
  if (typeof percent !== 'number') return <Muted>{t.notAssessed}</Muted>;
  const background = percent >= GOOD_FROM ? color.good : percent >= FAIR_FROM ? color.medium : color.critical;
  return (
    <Figure>
      <span>{t.percent({ percent: Math.floor(percent) })}</span>
      {!isBare && (
        <Track aria-hidden>
          <span style={{ width: `${percent}%`, background }} />
        </Track>
      )}
    </Figure>
  );
}

const Figure = styled.span`
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 8px;
  font-variant-numeric: tabular-nums;

  > span:first-child {
    min-width: 40px;
  }
`;

const Track = styled.span`
  display: flex;
  width: 64px;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: ${color.border};
`;
