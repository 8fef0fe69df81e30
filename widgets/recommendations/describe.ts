import { useMemo } from 'react';
import * as api from '../../shared/api/recommendations';
import { useMessages } from '../../shared/ui/catalogue';
import { usePolicyName } from '../../shared/ui/devices/use-policies';
import { useReadable } from '../../shared/ui/language';
import { ruleWords } from '../../shared/ui/rule-words';
import { useTenant } from '../../shared/ui/tenant';
import { recommendationMessages } from './messages';

/** The file, signer, path or application that it is about. */
export function subjectOf(row: api.Recommendation): string {
  const { filename, sha256_hash, signed_by, path, application } = row.new_rule;
  const own = api.policyRuleOf(row)?.application.value;
  return own || filename || sha256_hash || signed_by || path || application?.value || row.recommendation_id;
}

export function policyIdsOf({ policy_id, target_policy_ids = [] }: api.Recommendation): number[] {
  return policy_id ? [policy_id, ...target_policy_ids] : target_policy_ids;
}

export interface Describer {
  /** What would be done to its subject. */
  effectOf: (row: api.Recommendation) => string;
  placeOf: (row: api.Recommendation) => string;
  policyName: (id: number) => string;
}

export function useDescriber(): Describer {
  const readable = useReadable();
  const [t, nameOf, words] = [useMessages(recommendationMessages), usePolicyName(), useMessages(ruleWords)];
  return useMemo(() => {
    const policyName = (id: number): string => nameOf(String(id));
    const word = (value: string): string =>
      (Object.hasOwn(words, value) ? words[value] : undefined) ?? readable(value);
    return {
      policyName,
      placeOf: (row) =>
        row.rule_type === 'sensor_policy' ? policyIdsOf(row).map(policyName).join(', ') : t.wholeTenant,
      effectOf(row) {
        const rule = api.policyRuleOf(row);
        if (rule) return t.rule({ action: word(rule.action), operation: word(rule.operation) });
        const { override_list, override_type } = row.new_rule;
        const known =
          override_type && t[`${override_list === 'BLACK_LIST' ? 'ban' : 'approve'}_${override_type}`];
        return known || readable(override_type ?? row.rule_type);
      },
    };
  }, [t, nameOf, words, readable]);
}

export function useMayDecide(): (row: api.Recommendation, action: api.WorkflowAction) => boolean {
  const { can, rights } = useTenant();
  return (row, action) => {
    const permission = api.permissionFor(row, action);
    return can(api.decideRecommendation) && (!permission || rights.permissions.includes(permission));
  };
}
