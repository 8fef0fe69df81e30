import { styled } from 'styled-components';
import { color, font, radius } from './tokens';

export const Row = styled.div<{ $gap?: number; $wrap?: boolean }>`
  display: flex;
  flex-wrap: ${({ $wrap }) => ($wrap ? 'wrap' : 'nowrap')};
  align-items: center;
  gap: ${({ $gap = 8 }) => $gap}px;
  min-width: 0;
`;

export const Stack = styled.div<{ $gap?: number }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: ${({ $gap = 12 }) => $gap}px;
`;

export const Spacer = styled.span`
  flex: 1;
`;

export const Muted = styled.span`
  color: ${color.muted};
`;

export const Strong = styled.strong`
  font-weight: 600;
`;

export const Clipped = styled.span`
  display: block;
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

export const Prose = styled.p`
  white-space: pre-wrap;
  overflow-wrap: anywhere;
`;

export const Title = styled.h1`
  font-size: 18px;
  font-weight: 600;
  line-height: 28px;
`;

export const Heading = styled.h3`
  color: ${color.muted};
  font-size: 12px;
  font-weight: 600;
`;

export const Code = styled.pre.attrs({ tabIndex: 0 })<{ $isTall?: boolean }>`
  max-height: ${({ $isTall }) => ($isTall ? 'none' : '176px')};
  padding: 8px;
  overflow: auto;
  border-radius: ${radius.control};
  background: ${color.sunken};
  font: 12px/20px ${font.mono};
  white-space: pre-wrap;
  overflow-wrap: anywhere;
`;
