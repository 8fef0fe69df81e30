/** The card that opens over a page, or in a window of its own. */
import { useRef, type MouseEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../../shared/ui/catalogue';
import { useRequest } from '../../../shared/ui/request';
import { overlayShadow } from '../../../shared/ui/tokens';
import { CardBox } from '../../../widgets/hash/parts';
import { ask } from '../../ui/ask';
import { Card } from '../../ui/Card';
import { extensionMessages } from '../../ui/messages';
import { mount } from '../../ui/mount';
import { watchPlainSight } from '../../ui/plain-sight';

/** The page shows through, and a dialog takes the card's place. */
const OVER_A_PAGE = `
  main > div[part], dialog::backdrop { background: none !important }
  article:has(dialog[open]) { visibility: hidden }
  html dialog[open] { visibility: visible; max-height: calc(100vh - 24px); margin-block: ${location.search === '?above' ? 'auto 6px' : '6px auto'} }`;
const LINGER = 400;
const isFramed = window !== top;
const redeemed = ask('redeem', location.hash.slice(1));

function close(): void {
  if (isFramed) void ask('closeCard');
  else window.close();
}

/** The frame is larger than the card. The rest of it behaves as the page under it would. */
function Page(): ReactNode {
  const t = useMessages(extensionMessages);
  const { data: indicator, isLoading } = useRequest([], () => redeemed);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const isBeside = ({ target, currentTarget }: MouseEvent): boolean => isFramed && target === currentTarget;
  function onMouseOver(event: MouseEvent): void {
    clearTimeout(timer.current);
    if (isBeside(event) && !document.hasFocus()) timer.current = setTimeout(close, LINGER);
  }
  return (
    <Frame
      $isAbove={location.search === '?above'}
      onMouseOver={onMouseOver}
      onMouseLeave={() => clearTimeout(timer.current)}
      onMouseDown={(event) => isBeside(event) && close()}
    >
      {indicator ? <Card indicator={indicator} /> : !isLoading && <CardBox>{t.expired}</CardBox>}
    </Frame>
  );
}

const Frame = styled.div<{ $isAbove: boolean }>`
  display: flex;
  flex-direction: column;
  justify-content: ${({ $isAbove }) => ($isAbove ? 'end' : 'start')};
  height: 100%;
  padding: ${({ $isAbove }) => ($isAbove ? '16px 16px 6px' : '6px 16px 24px')};

  > * {
    box-shadow: ${overlayShadow};
  }
`;

addEventListener('keydown', ({ key, defaultPrevented }) => key === 'Escape' && !defaultPrevented && close());
if (isFramed) watchPlainSight();
mount(<Page />, isFramed ? OVER_A_PAGE : '');
