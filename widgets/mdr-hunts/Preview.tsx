import { useEffect, useRef, useState, type ReactNode } from 'react';
import * as api from '../../shared/api/mdr-hunts';
import { poll, type Pace } from '../../shared/client/poll';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { useTeam } from '../../shared/ui/mdr/desk';
import { useAction } from '../../shared/ui/request';
import { useLifetime } from '../../shared/ui/hooks';
import { Failure } from '../../shared/ui/States';
import { huntMessages } from './messages';
import { Results } from './Results';

export const HUNT_PACE: Pace = { delay: 500, growth: 1.5, maxDelay: 5000 };

/** Give it a `key` that changes with the search, so that no count outlives its terms. */
export function Preview({ search, isSound }: { search: api.HuntSearch; isSound: boolean }): ReactNode {
  const t = useMessages(huntMessages);
  const { client } = useTeam();
  const lifetime = useLifetime();
  const { run, isBusy, error } = useAction();
  const [results, setResults] = useState<api.TenantResult[]>();
  const [stop, setStop] = useState<AbortController>();

  const box = useRef<HTMLDivElement>(null);
  // It is the last thing in a long form, so its answer would arrive out of sight.
  useEffect(() => {
    if (results ?? error) box.current?.scrollIntoView({ block: 'nearest' });
  }, [results, error]);

  async function preview(): Promise<void> {
    const stopping = new AbortController();
    const signal = AbortSignal.any([stopping.signal, lifetime()]);
    setStop(stopping);
    setResults(undefined);
    const params = { jobId: (await client.call(api.startPreview, { body: search })).job_id };
    async function ask(): Promise<true | undefined> {
      const answer = await client.call(api.getPreview, { params }, signal);
      setResults(answer.results);
      return !answer.results.some(api.isSearching) || undefined;
    }
    await poll(ask, HUNT_PACE, signal).catch(async (failure: unknown) => {
      if (!signal.aborted) throw failure;
      setResults((await client.call(api.cancelPreview, { params, body: {} })).results);
    });
  }
  return (
    <Stack ref={box}>
      <Row $wrap>
        <Button disabled={!isSound} onClick={() => (isBusy ? stop?.abort() : run(preview))}>
          {isBusy ? t.stopPreview : t.preview}
        </Button>
        <Muted>{t.previewHint}</Muted>
      </Row>
      {error && <Failure error={error} />}
      {results && !error && <Results results={results} />}
    </Stack>
  );
}
