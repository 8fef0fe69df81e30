import { GROUP_ATTRIBUTES } from '../../../groups/attributes';
import { readCriteria, type Rule } from '../../../groups/criteria';
import { useMessages } from '../../catalogue';
import { useDeviceLabel } from '../../devices/messages';
import { criteriaMessages, useCriteriaName } from './messages';

/** Criteria in words, or as they are where rules cannot express them. */
export function useDescribeCriteria(): (query: string | null | undefined) => string {
  const t = useMessages(criteriaMessages);
  const nameOf = useCriteriaName();
  const label = useDeviceLabel();

  function describeRule({ attribute, matcher, value }: Rule): string {
    const isChoice = GROUP_ATTRIBUTES.some(
      ({ name, values }) => name === attribute && values?.includes(value),
    );
    return `${nameOf(attribute)} ${nameOf(matcher)} ${isChoice ? label(value) : `“${value}”`}`;
  }

  return (query) => {
    const criteria = readCriteria(query ?? '');
    if (!criteria) return query ?? '';
    const described = criteria.sets.map(({ match, rules }) => {
      const text = rules.map(describeRule).join(` ${t[match]} `);
      return criteria.sets.length > 1 && rules.length > 1 ? `(${text})` : text;
    });
    return described.join(` ${t[criteria.match]} `);
  };
}
