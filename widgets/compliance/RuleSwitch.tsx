import { useState, type ReactNode } from 'react';
import { switchBenchmarkRules, type BenchmarkRule } from '../../shared/api/compliance';
import { asMerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { useChanged } from '../../shared/ui/changes';
import { Pill } from '../../shared/ui/controls';
import { Switch } from '../../shared/ui/Switch';
import { useTenant } from '../../shared/ui/tenant';
import { useToast } from '../../shared/ui/Toasts';
import { complianceMessages } from './messages';

interface Props {
  setId: string;
  rule: BenchmarkRule;
  /** In a table, the row takes the focus instead. */
  isInRow?: boolean;
}

/** It moves at once, and moves back if the change fails. */
export function RuleSwitch({ setId, rule, isInRow }: Props): ReactNode {
  const t = useMessages(complianceMessages);
  const { client, can, whyNot } = useTenant();
  const [changed, toast] = [useChanged(), useToast()];
  const [wish, setWish] = useState<{ enabled: boolean; isSending: boolean }>();
  // A saved wish stands until the rule is read again, and so comes as another object.
  const [seen, setSeen] = useState(rule);
  if (seen !== rule) {
    setSeen(rule);
    if (!wish?.isSending) setWish(undefined);
  }
  const isOn = wish?.enabled ?? rule.enabled;
  const name = rule.rule_name;

  async function turn(enabled: boolean, isUndo = false): Promise<void> {
    setWish({ enabled, isSending: true });
    try {
      await client.call(switchBenchmarkRules, { params: { setId }, body: [{ rule_id: rule.id, enabled }] });
    } catch (error) {
      setWish({ enabled: !enabled, isSending: false });
      return toast({
        text: t.rolledBack({ name, reason: asMerlonError(error).message }),
        isError: true,
        cause: error,
      });
    }
    setWish({ enabled, isSending: false });
    changed('switch-benchmark-rules', undefined, { set_id: setId, rule_ids: [rule.id], enabled });
    const undo = { label: t.undo, run: () => void turn(!enabled, true) };
    toast({ text: (enabled ? t.turnedOn : t.turnedOff)({ name }), action: isUndo ? undefined : undo });
  }

  if (!can(switchBenchmarkRules)) return <Pill $tone={isOn ? 'accent' : 'plain'}>{isOn ? t.on : t.off}</Pill>;
  const reason = whyNot(switchBenchmarkRules);
  return (
    <Switch
      isOn={isOn}
      aria-label={t.switchFor({ name })}
      aria-busy={wish?.isSending}
      tabIndex={isInRow ? -1 : undefined}
      disabled={Boolean(reason)}
      title={reason}
      onChange={(enabled) => wish?.isSending || void turn(enabled)}
    >
      {isOn ? t.on : t.off}
    </Switch>
  );
}
