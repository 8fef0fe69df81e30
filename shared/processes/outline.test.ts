import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readActivity } from '../api/activity';
import { Family } from './family';
import { outlineOf } from './outline';

const options = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const NOTHING_CHOSEN = { collapsed: new Set(), unfolded: new Set(), pinned: new Set() };

/** Any process can name any other as its parent, itself included. */
const families = fc
  .array(fc.record({ parent: fc.nat(8), file: fc.nat(1), isAlerted: fc.nat(9).map((roll) => roll === 0) }), {
    minLength: 1,
    maxLength: 60,
    size: 'max',
  })
  .map((members) => {
    const family = new Family(() => Promise.reject(new Error('Nothing is asked for.')));
    family.add(
      members.map(({ parent, file, isAlerted }, index) => ({
        guid: `p${index}`,
        parentGuid: `p${parent}`,
        process: readActivity({ process_name: `f${file}`, alert_id: isAlerted ? ['a'] : [] }),
      })),
    );
    return family;
  });

const flatten = (node) => [node, ...node.children.flatMap(flatten)];

test('whatever the records claim, no process is drawn twice, and no alerted one is folded away', () => {
  fc.assert(
    fc.property(families, (family) => {
      const top = family.lineOf('p0').at(-1);
      const nodes = flatten(outlineOf(family, top, NOTHING_CHOSEN));
      const guids = nodes.flatMap((node) => node.members?.map(({ guid }) => guid) ?? node.id);
      expect(new Set(guids).size).toBe(guids.length);
      const alerted = [...family.members.values()].filter(
        ({ guid, process }) => process.alertIds.length > 0 && family.lineOf(guid).includes(top),
      );
      expect(nodes.map(({ id }) => id)).toEqual(expect.arrayContaining(alerted.map(({ guid }) => guid)));
    }),
    options,
  );
});
