import { expect, test } from 'vitest';
import { searchAlerts } from '../../shared/api/alerts';
import { refusalByVendor } from './failures';

test('a refusal with only a message key names that key, and words win over it', () => {
  const said = (answer) =>
    refusalByVendor({ call: searchAlerts }, 400, Buffer.from(JSON.stringify(answer))).message;
  expect(said({ translation_key: 'too_many_terms' })).toContain('too_many_terms');
  expect(said({ translation_key: 'too_many_terms', message: 'Too long' })).toMatch(/: Too long$/);
});
