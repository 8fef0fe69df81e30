import { useEffect, useState, type ReactNode } from 'react';
import type { Family, Relative } from '../../shared/processes/family';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { Spinner } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { analysisMessages } from './messages';

/** Jobs for one press. On a linked tenant they spend a rate limit that everyone shares. */
const MOST_JOBS = { linked: 20, held: 200 };

/** The first of the selected process's ancestors and descendants that is worth asking for. */
function nextToLoad(family: Family, guid: string): Relative | undefined {
  const isWanted = (relative: Relative): boolean =>
    !family.outcomes.has(relative.guid) && family.isOpenEnded(relative);
  const line = family.lineOf(guid);
  const top = line.at(-1);
  if (top?.isHearsay && isWanted(top)) return top;
  const below = new Set(line.slice(0, 1));
  for (const relative of below) {
    if (isWanted(relative)) return relative;
    for (const child of family.childrenOf(relative.guid)) below.add(child);
  }
  return undefined;
}

interface Props {
  family: Family;
  selected: string;
  onPaused: (isPaused: boolean) => void;
}

export function LoadAll({ family, selected, onPaused }: Props): ReactNode {
  const t = useMessages(analysisMessages);
  const most = useTenant().tenant.kind === 'linked' ? MOST_JOBS.linked : MOST_JOBS.held;
  const [from, setFrom] = useState<string>();

  useEffect(() => {
    if (!from) return;
    const controller = new AbortController();
    async function load(guid: string): Promise<void> {
      onPaused(false);
      for (let jobs = 0, next = nextToLoad(family, guid); next; next = nextToLoad(family, guid)) {
        if (++jobs > most) return onPaused(true);
        await family.ask(next.guid);
        const outcome = family.outcomes.get(next.guid);
        if (controller.signal.aborted || (outcome !== 'loaded' && outcome !== 'missing')) return;
      }
    }
    void load(from).finally(() => controller.signal.aborted || setFrom(undefined));
    return () => controller.abort();
  }, [from, family, most, onPaused]);

  if (from) {
    return (
      <Button onClick={() => setFrom(undefined)}>
        <Spinner />
        {t.stop}
      </Button>
    );
  }
  return (
    <Button title={t.loadAllHint} disabled={!nextToLoad(family, selected)} onClick={() => setFrom(selected)}>
      {t.loadAll}
    </Button>
  );
}
