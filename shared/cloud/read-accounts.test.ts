import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accountsAsCsv, planAccounts } from './read-accounts';

const AWS = {
  provider: 'AWS',
  regions: ['eu-west-1', 'us-east-1'],
  known: ['999999999999'],
  externalId: 'ours',
};
const role = (id) => `arn:aws:iam::${id}:role/reader`;
const plan = (text, surroundings = AWS) => planAccounts(new TextEncoder().encode(text), surroundings);
const sheet = (...lines) => plan(['Account ID;Role ARN;Regions', ...lines].join('\r\n'));

test.each(['001234567890', "'001234567890", '="001234567890"', '0012-3456-7890', '1234567890'])(
  'the id %s keeps its leading zeros',
  (cell) => {
    const { fresh } = sheet(`${cell};${role('001234567890')};eu-west-1, us-east-1`);
    expect(fresh.map(({ account }) => account)).toMatchObject([
      {
        cloud_provider_account_id: '001234567890',
        regions: AWS.regions,
        credential: { external_id: 'ours' },
      },
    ]);
  },
);

test.each(['1.23457E+11', '1,23457E+11', '123456789012.00', '123,456,789,012'])(
  'the id %s is refused by line',
  (cell) => {
    expect(sheet('', `${cell};${role('123456789012')};eu-west-1`)).toMatchObject({
      fresh: [],
      refused: [{ line: 3, reason: expect.stringContaining(`into the number ${cell}`) }],
    });
  },
);

test('other faults and repeats are named by line', () => {
  const [one, known] = ['111111111111', '999999999999'];
  const { fresh, duplicates, refused } = sheet(
    `${one};${role(one)};eu-west-1`,
    `${one};${role(one)};us-east-1`,
    `${known};${role(known)};eu-west-1`,
    `1234567890;${role(one)};eu-west-1`,
    `222222222222;${role(one)};eu-west-1`,
    `${one};${role(one)};mars-1`,
    `${one};${role(one)};eu-west-1;us-east-1`,
  );
  expect(fresh).toHaveLength(1);
  expect([...duplicates, ...refused].map(({ line, reason }) => `${line} ${reason}`)).toEqual(
    [
      /^3 .*as line 2/,
      /^4 .*already/,
      /^5 .*12 digits/,
      /^6 .*another account/,
      /^7 .*mars-1/,
      /^8 .*more cells/,
    ].map((words) => expect.stringMatching(words)),
  );
  expect(() => plan('account_id,name')).toThrow('lacks role_arn, regions');
  expect(() => plan('account_id,role_arn,region,regions')).toThrow('two columns for regions');
});

test('the file that is sent reads back as the same accounts', () => {
  const name = fc.string({ unit: fc.constantFrom(...'aé ,;"#=\t'), minLength: 1 }).map((text) => `n${text}n`);
  const account = fc.tuple(fc.stringMatching(/^[0-8]{12}$/), name).map(([id, text]) => ({
    cloud_provider: 'AWS',
    cloud_provider_account_id: id,
    name: text,
    regions: AWS.regions,
    credential: { role_arn: role(id), external_id: 'theirs' },
  }));
  const accounts = fc.uniqueArray(account, { selector: (one) => one.cloud_provider_account_id });
  fc.assert(
    fc.property(accounts, (sent) => {
      expect(plan(accountsAsCsv('AWS', sent)).fresh.map((line) => line.account)).toEqual(sent);
    }),
    { seed: 11, numRuns: 60 },
  );
});
