import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { VULNERABILITY_SEVERITIES, type VulnerabilitySeverity } from '../api/vulnerabilities';
import { defineMessages, fill, useMessages } from './catalogue';
import { useDisplay } from './display';
import { useLabel } from './labels';
import { Square } from './Severity';
import { color } from './tokens';

const messages = defineMessages('risk', { risk: fill('{severity}, risk {score}') });

export const RISK_COLORS: Record<VulnerabilitySeverity, string> = {
  CRITICAL: color.critical,
  IMPORTANT: color.high,
  MODERATE: color.medium,
  LOW: color.low,
};

interface Props {
  score: number | null | undefined;
  severity: string | null | undefined;
}

/** A vulnerability's risk score, from 0 to 10, in the colour of its severity. */
export function Risk({ score, severity }: Props): ReactNode {
  const t = useMessages(messages);
  const label = useLabel();
  const { locale } = useDisplay();
  const shown = score?.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 }) ?? '?';
  const level = VULNERABILITY_SEVERITIES.find((known) => known === severity) ?? 'LOW';
  const words = t.risk({ severity: label(severity ?? 'UNKNOWN'), score: shown });
  return (
    <Badge role="img" aria-label={words} title={words} style={{ background: RISK_COLORS[level] }}>
      {shown}
    </Badge>
  );
}

const Badge = styled(Square)`
  width: 36px;
`;
