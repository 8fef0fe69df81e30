import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../catalogue';
import { LinkButton } from '../controls';
import { Muted, Stack, Strong } from '../layout';
import { kitMessages } from '../messages';
import { ProgressBar } from '../ProgressBar';
import { Notice } from '../States';
import type { Unfinished } from './config';
import { searchMessages } from './messages';

interface Props {
  unfinished: Unfinished;
  /** Otherwise the search has given up. */
  isLoading: boolean;
  onRetry: () => void;
}

export function SearchProgress({ unfinished, isLoading, onRetry }: Props): ReactNode {
  const t = useMessages(searchMessages);
  const kit = useMessages(kitMessages);
  const { completed, total, isLong } = unfinished;
  const progress = total > 0 ? t.searched({ completed, total }) : t.notStarted;
  return (
    <Box $gap={4}>
      {isLoading ? (
        <>
          <ProgressBar label={t.searching} done={completed} total={total} />
          <Muted>{progress}</Muted>
          {isLong && <Notice tone="warning">{t.runningLong}</Notice>}
        </>
      ) : (
        <Notice tone="critical">
          <Strong>{kit.sentence({ text: t.gaveUp })}</Strong>{' '}
          {t.gaveUpHint({ progress: progress.toLowerCase() })}{' '}
          <LinkButton onClick={onRetry}>{kit.retry}</LinkButton>
        </Notice>
      )}
    </Box>
  );
}

const Box = styled(Stack)`
  flex: none;
  padding: 0 12px 8px;
`;
