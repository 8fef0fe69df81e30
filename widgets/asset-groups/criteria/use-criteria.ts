/** The criteria that are being edited, and what the server makes of them. */
import { useState } from 'react';
import { validateCriteria, type CriteriaVerdict } from '../../../shared/api/asset-groups';
import type { MerlonError } from '../../../shared/client/errors';
import { readCriteria, writeCriteria, type Criteria } from '../../../shared/groups/criteria';
import { useSettled } from '../../../shared/ui/hooks';
import { useCall } from '../../../shared/ui/tenant';

const TYPING_PAUSE = 400;

export interface CriteriaDraft {
  /** As it was given, until it is edited. */
  query: string;
  /** Absent while it is edited as text. */
  rules: Criteria | undefined;
  lacksValue: boolean;
  isChecking: boolean;
  /** Only ever about the current query. */
  verdict: CriteriaVerdict | undefined;
  error: MerlonError | undefined;
  setRules: (rules: Criteria) => void;
  setText: (text: string) => void;
  /** Shows a query as rules where it can be. */
  load: (query: string) => void;
}

/** A space at either end is a slip of pasting, and would silently match nothing. */
function trimmed({ match, sets }: Criteria): Criteria {
  const tidy = sets.map((set) => ({
    ...set,
    rules: set.rules.map((rule) => ({ ...rule, value: rule.value.trim() })),
  }));
  return { match, sets: tidy };
}

export function useCriteria(given: string): CriteriaDraft {
  const [{ query, rules }, setDraft] = useState(() => ({ query: given, rules: readCriteria(given) }));
  const lacksValue = rules?.sets.some((set) => set.rules.some(({ value }) => value.trim() === '')) ?? false;
  const wanted = lacksValue ? '' : query.trim();
  const asked = useSettled(wanted, TYPING_PAUSE);
  const request = useCall(
    validateCriteria,
    asked ? { body: { content_type: 'DEVICE', query: asked } } : undefined,
  );
  const isCurrent = wanted !== '' && asked === wanted && !request.isLoading;
  return {
    query,
    rules,
    lacksValue,
    isChecking: wanted !== '' && !isCurrent,
    verdict: isCurrent ? request.data : undefined,
    error: isCurrent ? request.error : undefined,
    setRules: (next) => setDraft({ query: writeCriteria(trimmed(next)), rules: next }),
    setText: (text) => setDraft({ query: text, rules: undefined }),
    load: (text) => setDraft({ query: text, rules: readCriteria(text) }),
  };
}
