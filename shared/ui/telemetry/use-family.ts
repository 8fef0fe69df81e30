import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import { loadTreePart } from '../../client/search-jobs';
import { Family, type Relative } from '../../processes/family';
import { useEvent, useLifetime } from '../hooks';
import { useTenant } from '../tenant';

interface Options {
  /** What is known beforehand, such as from an alert. */
  seed?: () => Relative[];
  /** How many further jobs may be spent on finding ancestors that the first did not give. */
  climbs: number;
  isResting?: boolean;
}

/** Loads the tree around a process. The family is made once, so key the component by the process. */
export function useFamily(guid: string, { seed, climbs, isResting }: Options): [Family, version: number] {
  const { client } = useTenant();
  const lifetime = useLifetime();
  const load = useEvent((process_guid: string, parent_guid: string | undefined) => {
    return loadTreePart(client, { process_guid, parent_guid }, lifetime());
  });
  const [family] = useState(() => {
    const made = new Family(load);
    made.add(seed?.() ?? []);
    return made;
  });

  useEffect(() => {
    async function start(): Promise<void> {
      await family.ask(guid);
      for (let climb = 0; climb < climbs && family.outcomes.get(guid) === 'loaded'; climb++) {
        const top = family.lineOf(guid).at(-1);
        if (!top?.isHearsay || family.outcomes.has(top.guid) || lifetime().aborted) return;
        await family.ask(top.guid);
      }
    }
    if (!isResting && !family.outcomes.has(guid)) void start();
  }, [family, guid, climbs, isResting, lifetime]);

  return [family, useStore(family.$version)];
}
