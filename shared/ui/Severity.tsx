import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { defineMessages, fill, useMessages } from './catalogue';
import { color, radius } from './tokens';

const messages = defineMessages('severity', {
  severity: fill('Severity {value}'),
  unknown: 'Severity unknown',
});

function colorOf(severity: number): string {
  if (severity >= 9) return color.critical;
  if (severity >= 7) return color.high;
  return severity >= 4 ? color.medium : color.low;
}

export function Severity({ value }: { value: number | undefined }): ReactNode {
  const t = useMessages(messages);
  return (
    <Square
      role="img"
      aria-label={value ? t.severity({ value }) : t.unknown}
      style={{ background: colorOf(value ?? 0) }}
    >
      {value ?? '?'}
    </Square>
  );
}

export const Square = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: ${radius.control};
  color: ${color.onFill};
  font-size: 12px;
  font-weight: 600;
`;
