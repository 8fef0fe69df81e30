import fc from 'fast-check';
import { expect, test } from 'vitest';
import shared from './ja/sentences.ja.json';
import server from './ja/server.ja.json';
import { translatorOf } from './sentences';

const ALL = { ...shared.sentences, ...server.refusals };
const translate = translatorOf(ALL);

test.each([
  ['The alert was not found.', 'アラートが見つかりません。'],
  ['The rule $& {0} was not found.', 'ルール $& {0} が見つかりません。'],
  ['rules.0.name: It can be at most 64 characters long.', 'rules.0.name: 64 文字までです。'],
  ['Line 3: It cannot be empty.', '3 行目: 空にはできません。'],
  ['severity takes a whole number, not x.', 'severity には x ではなく整数を指定してください。'],
  [
    'Nothing was saved. LAB took too long to answer.',
    '何も保存されていません。LAB の応答に時間がかかりすぎました。',
  ],
  ['The vendor refused the request: Bad org.', 'ベンダーがリクエストを拒否しました: Bad org.'],
  ['Nobody wrote this. Nor this.', 'Nobody wrote this. Nor this.'],
  ['constructor', 'constructor'],
])('%s', (english, japanese) => expect(translate(english)).toBe(japanese));

test('every template is found again from its own sentence, and no other takes it', () => {
  const filled = (text) => text.replace(/\{(\w+)\}/g, '<$1>');
  const taken = Object.entries(ALL).filter(
    ([english, japanese]) => translate(filled(english)) !== filled(japanese),
  );
  expect(taken.map(([english]) => [english, translate(filled(english))])).toEqual([]);
});

test('a value comes through whole, whatever it holds', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (name) => {
      fc.pre(!name.endsWith('.'));
      expect(translate(`A policy named “${name}” already exists.`)).toBe(
        `「${name}」というポリシーはすでに存在します。`,
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});
