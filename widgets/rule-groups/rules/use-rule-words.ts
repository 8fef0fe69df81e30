import type { RuleSettings } from '../../../shared/api/rule-groups';
import { conditionsOf, operationsOf, type Condition } from '../../../shared/groups/rule-checks';
import { useMessages } from '../../../shared/ui/catalogue';
import { ruleGroupMessages, useTerm } from '../messages';

interface RuleWords {
  labelOf: (condition: Pick<Condition, 'subject' | 'name'>) => string;
  activityOf: (rule: RuleSettings) => string;
  /** Everything about a rule, by label, for comparing it with another. */
  wordsOf: (rule: RuleSettings) => Record<string, string>;
}

export function useRuleWords(): RuleWords {
  const t = useMessages(ruleGroupMessages);
  const term = useTerm();
  const labelOf: RuleWords['labelOf'] = ({ subject, name }) =>
    t.subjectAttribute({ subject: term(subject), attribute: term(name) });

  function activityOf(rule: RuleSettings): string {
    return operationsOf(rule).map(term).join(', ') || term('ALL');
  }

  function wordsOf(rule: RuleSettings): Record<string, string> {
    const words: Record<string, string> = { [t.name]: rule.name, [t.platform]: term(rule.os) };
    for (const condition of conditionsOf(rule)) {
      const [label, values] = [labelOf(condition), condition.values.join(` ${t.or} `)];
      words[label] = words[label] ? `${words[label]}; ${values}` : values;
    }
    return {
      ...words,
      [t.activity]: activityOf(rule),
      [t.scope]: rule.apply_to_descendent_processes ? t.withDescendants : t.processAlone,
      [t.reason]: rule.comments ?? '',
    };
  }

  return { labelOf, activityOf, wordsOf };
}
