import type { ReactNode } from 'react';
import { searchRules, setRuleStatus, type Rule } from '../../shared/api/mdr-suppressions';
import { MAX_SEARCH_DEPTH, type SearchFilter } from '../../shared/api/search';
import { asMerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { useChanged } from '../../shared/ui/changes';
import { Button } from '../../shared/ui/controls';
import { useAction } from '../../shared/ui/request';
import { useTenant } from '../../shared/ui/tenant';
import { useToast } from '../../shared/ui/Toasts';
import { ruleMessages } from './messages';

type Status = 'ACTIVE' | 'INACTIVE';

/** `rules` are those at hand, or a search for them. */
export function StatusButtons({
  rules,
  onDone,
}: {
  rules: Rule[] | SearchFilter;
  onDone?: () => void;
}): ReactNode {
  const t = useMessages(ruleMessages);
  const { client, can, whyNot } = useTenant();
  const changed = useChanged();
  const toast = useToast();
  const { run, isBusy } = useAction();
  if (!can(setRuleStatus)) return null;

  async function turn(status: Status): Promise<void> {
    const chosen = Array.isArray(rules)
      ? rules
      : (await client.call(searchRules, { body: { ...rules, rows: MAX_SEARCH_DEPTH } })).results;
    const rule_ids = chosen.map(({ guid }) => guid);
    const { num_success: done } = await client.call(setRuleStatus, { body: { rule_ids, status } });
    const total = rule_ids.length;
    changed('set-suppression-status', done === total ? t[status](done) : t.someTurned({ done, total }), {
      status,
    });
    onDone?.();
  }
  const report = (error: unknown): void =>
    toast({ text: asMerlonError(error).message, isError: true, cause: error });
  const known = Array.isArray(rules) ? rules.filter(({ may_change }) => may_change) : undefined;
  const turnOn = known?.every(({ status }) => status === 'EXPIRED') ? t.restart : t.turnOn;
  return (['ACTIVE', 'INACTIVE'] as const)
    .filter((wanted) => known?.some(({ status }) => (status === 'ACTIVE') !== (wanted === 'ACTIVE')) ?? true)
    .map((status) => (
      <Button
        key={status}
        disabled={Boolean(whyNot(setRuleStatus))}
        title={whyNot(setRuleStatus)}
        aria-busy={isBusy}
        onClick={() => run(() => turn(status).catch(report))}
      >
        {status === 'ACTIVE' ? turnOn : t.turnOff}
      </Button>
    ));
}
