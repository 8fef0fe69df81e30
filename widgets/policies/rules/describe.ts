import type { PolicyRule } from '../../../shared/api/policy';
import type { Words } from '../editor/words';

export function nameOfApplication({ type, value }: PolicyRule['application'], words: Words): string {
  if (type === 'REPUTATION') return words.value(value);
  return type === 'SIGNED_BY' ? words.rules.signedBy({ name: value }) : value;
}

export function nameOfRule({ application, operation }: PolicyRule, words: Words): string {
  return words.rules.named({
    application: nameOfApplication(application, words),
    operation: words.value(operation),
  });
}
