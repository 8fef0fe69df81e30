import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../shared/ui/catalogue';
import { Row } from '../shared/ui/layout';
import { consoleMessages } from './messages';

export function Logo({ fill }: { fill: string }): ReactNode {
  return (
    <Mark>
      <svg width="20" height="20" viewBox="0 0 20 20" aria-hidden>
        <path fill={fill} d="M1 3h4v4h3V3h4v4h3V3h4v14H1z" />
      </svg>
      {useMessages(consoleMessages).product}
    </Mark>
  );
}

const Mark = styled(Row)`
  font-size: 16px;
  font-weight: 600;
`;
