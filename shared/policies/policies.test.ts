import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseQuery } from '../query/parse';
import { PROCESS_FIELDS, OBSERVATION_FIELDS } from '../query/telemetry-fields';
import { RULE_OPERATIONS } from '../api/policy';
import { problemsWithFirewallRule } from './firewall';
import { mergePolicies } from './merge';
import { queryForRule } from './rule-query';
import { readSetting, writeSetting } from './sensor-settings';

const rule = (value, action = 'DENY', operation = 'RUN', type = 'NAME_PATH') => ({
  action,
  operation,
  application: { type, value },
});

describe('sensor settings', () => {
  test.each([
    ['HELP_MESSAGE', 'false', ''],
    ['HELP_MESSAGE', false, ''],
    ['HELP_MESSAGE', 7, ''],
    ['HELP_MESSAGE', '4100', '4100'],
    ['BYPASS_AFTER_LOGIN_MINS', '15', 15],
    ['SHOW_UI', 'false', false],
    ['SHOW_UI', '', false],
    ['SHOW_UI', 'true', true],
    ['LOGGING_LEVEL', 'NORMAL', false],
    ['LOGGING_LEVEL', 'PRIVATE', true],
    ['NEW_ONE', 'fast', 'fast'],
  ])('%s of %j reads as %j', (name, value, read) => expect(readSetting({ name, value })).toBe(read));

  test('a switch is written in the words that it came in', () => {
    expect([
      writeSetting(true, 'NORMAL'),
      writeSetting(false, 'PRIVATE'),
      writeSetting(true, 'false'),
    ]).toEqual(['PRIVATE', 'NORMAL', 'true']);
  });
});

describe('merging', () => {
  const base = {
    id: 1,
    name: 'A',
    future: { x: 1 },
    rules: [rule('a'), rule('b')],
    sensor_settings: [
      { name: 'X', value: '1' },
      { name: 'Y', value: '1' },
    ],
  };

  test('changes to different things are all kept, unknown members too', () => {
    const mine = {
      ...base,
      name: 'B',
      rules: [rule('a'), rule('b'), rule('c')],
      sensor_settings: [{ name: 'X', value: '2' }, base.sensor_settings[1]],
    };
    const theirs = {
      ...base,
      future: { x: 2 },
      rules: [rule('b', 'ALLOW')],
      sensor_settings: [base.sensor_settings[0], { name: 'Y', value: '3' }],
    };
    for (const side of ['mine', 'theirs']) {
      expect(mergePolicies(base, mine, theirs, side)).toEqual({
        id: 1,
        name: 'B',
        future: { x: 2 },
        rules: [rule('b', 'ALLOW'), rule('c')],
        sensor_settings: [
          { name: 'X', value: '2' },
          { name: 'Y', value: '3' },
        ],
      });
    }
  });

  test('where both changed one thing, the chosen side wins, also against a removal', () => {
    const mine = { ...base, name: 'Mine', rules: [rule('b')] };
    const theirs = { ...base, name: 'Theirs', rules: [rule('a', 'ALLOW'), rule('b')] };
    expect(mergePolicies(base, mine, theirs, 'theirs')).toEqual(theirs);
    expect(mergePolicies(base, mine, theirs, 'mine')).toEqual(mine);
  });

  test('a rule that one removed and the other changed is a clash', () => {
    const [mine, theirs] = [[rule('b')], [rule('a', 'ALLOW'), rule('b')]].map((rules) => ({
      ...base,
      rules,
    }));
    expect(mergePolicies(base, theirs, mine, 'mine').rules).toEqual(theirs.rules);
    expect(mergePolicies(base, theirs, mine, 'theirs').rules).toEqual(mine.rules);
  });

  // A group is written as its id, which a new one lacks, its name and its one rule's port.
  const withGroups = (text) => ({
    rule_configs: [
      {
        id: 'f',
        parameters: {
          rule_groups: text.split(' ').map((word) => {
            const [, ruleset_id, name, port] = /^([a-z])?([A-Z]+)(\d*)$/.exec(word);
            return { ruleset_id, name, rules: [{ local_port_ranges: port }] };
          }),
        },
      },
    ],
  });

  test.each([
    ['aA1 bB cC', 'aA bB2 cC', 'aA1 bB2 cC'],
    ['aA N bB cC', 'aA bB cC tT', 'aA N bB cC tT'],
    ['cC aA bB', 'aA tT bB2 cC', 'cC aA tT bB2'],
    ['aA bB', 'aX bB cC', 'aX bB'],
    ['aA N cC', 'bB cC', 'N cC'],
    ['aX bB cC', 'aA2 bB cC', 'aA2 bB cC', 'aX bB cC'],
    ['aA1 bB1 cC', 'zA2 bB cC', 'zA2 bB1 cC', 'aA1 bB1 cC'],
    ['aA bB cC N1', 'aA bB cC nN2', 'aA bB cC nN2', 'aA bB cC N1'],
    ['bB aA cC', 'aA cC bB', 'aA cC bB', 'bB aA cC'],
  ])('firewall groups %s beside %s give %s', (mine, theirs, kept, replaced = kept) => {
    const sides = ['aA bB cC', mine, theirs].map(withGroups);
    expect(mergePolicies(...sides, 'theirs')).toEqual(withGroups(kept));
    expect(mergePolicies(...sides, 'mine')).toEqual(withGroups(replaced));
  });

  test('exclusions and directory rules are merged one by one', () => {
    const having = (...paths) => ({
      directory_action_rules: paths.map((path) => ({ path })),
      rule_configs: [
        {
          id: 'c',
          exclusions: {
            windows: paths.map((path) => ({
              criteria: [
                { type: 'initiator_process', attributes: [{ name: 'process_name', values: [path] }] },
              ],
            })),
          },
        },
      ],
    });
    for (const side of ['mine', 'theirs'])
      expect(mergePolicies(having('a', 'b'), having('b', 'm'), having('a', 'b', 't'), side)).toEqual(
        having('b', 't', 'm'),
      );
  });

  test('a rule that the vendor holds twice stays twice', () => {
    const twice = { ...base, rules: [rule('a'), rule('A', 'ALLOW')] };
    const merged = mergePolicies(
      twice,
      { ...twice, rules: [...twice.rules, rule('m')] },
      { ...twice, rules: [...twice.rules, rule('t')] },
      'theirs',
    );
    expect(merged.rules.map(({ application }) => application.value)).toEqual(['a', 'A', 't', 'm']);
  });
});

describe('a rule as a search', () => {
  test('wildcards stay wildcards, and all else is literal', () => {
    expect(queryForRule(rule('**\\power*.exe'), 7)).toBe('process_name:power*.exe AND device_policy_id:7');
    expect(queryForRule(rule('C:\\My (x86)\\**'))).toBe('process_name:C\\:\\\\My\\ \\(x86\\)\\\\*');
  });

  test.each(RULE_OPERATIONS)('%s can be searched in processes and in observations', (operation) => {
    for (const fields of [PROCESS_FIELDS, OBSERVATION_FIELDS])
      expect(
        parseQuery(queryForRule(rule('PUP', 'DENY', operation, 'REPUTATION'), 1), fields).problems,
      ).toEqual([]);
  });

  test('any path gives a query that parses', () => {
    const paths = fc.array(fc.constantFrom(...'*?\\/ "():[]-!=', '**', 'OR', 'ab', 'é'), {
      minLength: 1,
      maxLength: 8,
    });
    const parses = (parts) =>
      void expect(parseQuery(queryForRule(rule(parts.join('')), 1), PROCESS_FIELDS).problems).toEqual([]);
    fc.assert(fc.property(paths, parses), { seed: 1, numRuns: 500 });
  });
});

describe('firewall rules', () => {
  const valid = { name: 'A', action: 'BLOCK', direction: 'IN', protocol: 'TCP' };
  test.each([
    ['remote_ip_address', '*', true],
    ['remote_ip_address', '192.0.2.1, 192.0.2.0/24, 192.0.2.1-192.0.2.9, 2001:db8::/32', true],
    ['remote_ip_address', '192.0.2.256', false],
    ['remote_ip_address', '192.0.2.0/33', false],
    ['remote_ip_address', '::ffff:192.0.2.1/128', true],
    ['remote_ip_address', '2001:db8::/129', false],
    ['remote_ip_address', '2001:db8::1-2001:db8::9', false],
    ['remote_ip_address', '192.0.2.9-192.0.2.1', false],
    ['remote_ip_address', '192.0.2.1,', false],
    ['remote_ip_address', 'example.com', false],
    ['local_port_ranges', '80, 8000-8080, 65535', true],
    ['local_port_ranges', '0', false],
    ['local_port_ranges', '65536', false],
    ['local_port_ranges', '90-80', false],
    ['local_port_ranges', '', false],
  ])('%s of "%s" is valid: %s', (member, value, isValid) => {
    expect(problemsWithFirewallRule({ ...valid, [member]: value })[member] === undefined).toBe(isValid);
  });
});
