import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Row } from './layout';

interface Props {
  name: string;
  /** The standard mark's colour. */
  fill: string;
  logo?: ReactNode;
}

export function BrandMark({ name, fill, logo }: Props): ReactNode {
  return (
    <Mark>
      {logo ?? (
        <svg width="20" height="20" viewBox="0 0 20 20" aria-hidden>
          <path fill={fill} d="M1 3h4v4h3V3h4v4h3V3h4v14H1z" />
        </svg>
      )}
      <Name>{name}</Name>
    </Mark>
  );
}

const Mark = styled(Row)`
  font-size: 16px;
  font-weight: 600;

  > :is(img, canvas) {
    flex: none;
    max-width: 72px;
    height: 24px;
    object-fit: contain;
  }
`;

const Name = styled.span`
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
`;
