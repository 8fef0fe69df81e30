import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from './tokens';

export function ProgressBar({
  label,
  done,
  total,
}: {
  label: string;
  done: number;
  total: number;
}): ReactNode {
  const percent = total > 0 ? Math.min(Math.floor((100 * done) / total), 100) : 0;
  return (
    <Track role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div style={{ width: `${percent}%` }} />
    </Track>
  );
}

const Track = styled.div`
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: ${color.border};

  > div {
    height: 100%;
    background: ${color.accent};
  }
`;
