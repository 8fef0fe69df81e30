import type { ReactNode } from 'react';
import type { Validation } from '../../api/search';
import { MerlonError } from '../../client/errors';
import { useMessages } from '../catalogue';
import { Notice, Reference } from '../States';
import { troubleOf, useReason, verdictMessages } from './verdict';

interface Props {
  /** A refusal of the query, or the failure of its check. */
  verdict: Validation | MerlonError;
  isSearched: boolean;
}

export function QueryVerdict({ verdict, isSearched }: Props): ReactNode {
  const t = useMessages(verdictMessages);
  const reason = useReason();
  if (!(verdict instanceof MerlonError)) return <Notice tone="critical">{reason(verdict)}</Notice>;
  const trouble = troubleOf(verdict);
  return (
    trouble && (
      <div role="status">
        <Notice tone="warning">
          {t[trouble]} {isSearched && trouble !== 'limited' && t.searchedAnyway}
          <Reference error={verdict} />
        </Notice>
      </div>
    )
  );
}
