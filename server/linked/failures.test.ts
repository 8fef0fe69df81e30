import { expect, test } from 'vitest';
import { searchAlerts } from '../../shared/api/alerts';
import { refusalByVendor } from './failures';

const refusal = (answer, status = 400) =>
  refusalByVendor({ call: searchAlerts }, status, Buffer.from(JSON.stringify(answer)));

test('a known message key gets our sentence, in place of the vendor’s', () => {
  const answer = {
    message: 'Resource does not exist',
    translation_key: 'threathunter_resource_does_not_exist',
  };
  expect(refusal(answer, 404)).toMatchObject({
    message: 'The vendor found nothing. It does not exist, or is no longer kept.',
    extra: { members: { vendor_status: 404, translation_key: answer.translation_key } },
  });
});

test('an unknown key is spelled out with its values, unless the vendor gave words', () => {
  const translation_key = 'threathunter_too_many_terms';
  expect(refusal({ translation_key, translation_format_values: [1024, {}] }).message).toMatch(
    /: Too many terms \(1024\)\.$/,
  );
  expect(refusal({ translation_key, message: '' }).message).toMatch(/: Too many terms\.$/);
  expect(refusal({ translation_key, message: 'Too long' }).message).toMatch(/: Too long$/);
  expect(refusal({ translation_key: 'constructor' }).message).toMatch(/: Constructor\.$/);
});

test.each([null, 7, 'text', [], { message: {}, translation_key: 3 }])(
  '%j is named by its status',
  (answer) => {
    expect(refusal(answer).message).toMatch(/HTTP 400$/);
  },
);

test('the placeholder for a support button never shows, and asks for a reference', () => {
  expect(refusal({ message: 'Contact $SUPPORT.' })).toMatchObject({
    message: expect.stringMatching(/Contact support\.$/),
    extra: { wantsSupport: true },
  });
});
