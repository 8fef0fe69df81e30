/** The vendor changes one vulnerability or device for each request, so a selection is worked through in turn. */
import { useState, type ReactNode } from 'react';
import type { Page } from '../../shared/api/search';
import { asMerlonError, type MerlonError } from '../../shared/client/errors';
import { reworded } from '../../shared/client/reworded';
import { useMessages } from '../../shared/ui/catalogue';
import { useLifetime } from '../../shared/ui/hooks';
import { Muted, Prose } from '../../shared/ui/layout';
import { ProgressBar } from '../../shared/ui/ProgressBar';
import { useRequest, type Request } from '../../shared/ui/request';
import type { Target } from '../../shared/ui/search/config';
import { Loaded, Notice } from '../../shared/ui/States';
import { vulnerabilityMessages } from './messages';

const MOST_AT_ONCE = 200;
const NAMED = 5;

/** After one of these, the rest would fail too. */
const HOPELESS = ['auth', 'forbidden', 'rate-limit', 'network'];

export interface Batch<Row> {
  request: Request<Page<Row>>;
  /** Those still to do. */
  rows: Row[];
  /** How many were tried in the running pass. */
  progress: number | undefined;
  /**
   * Does the work for each row, and gives `onDone` those that succeeded, even if the dialog is closed meanwhile.
   * If any failed it rejects, and only those are left for the next pass.
   */
  run: <Outcome>(
    work: (row: Row) => Promise<Outcome>,
    onDone: (done: [Row, Outcome][]) => void,
  ) => Promise<void>;
}

/** "All matches" are read when it opens, so that what is changed is what was counted. */
export function useBatch<Row>(
  { rows: chosen }: Target<Row>,
  readAll: (rows: number, signal: AbortSignal) => Promise<Page<Row>>,
): Batch<Row> {
  const t = useMessages(vulnerabilityMessages);
  const lifetime = useLifetime();
  const [left, setLeft] = useState<Row[]>();
  const [progress, setProgress] = useState<number>();
  const request = useRequest([], async (signal) =>
    chosen === 'all' ? readAll(MOST_AT_ONCE, signal) : { rows: chosen, total: chosen.length },
  );
  const rows = left ?? request.data?.rows ?? [];

  async function run<Outcome>(
    work: (row: Row) => Promise<Outcome>,
    onDone: (done: [Row, Outcome][]) => void,
  ): Promise<void> {
    const done = new Map<Row, Outcome>();
    let failure: MerlonError | undefined;
    for (const [index, row] of rows.entries()) {
      if (lifetime().aborted || (failure && HOPELESS.includes(failure.kind))) break;
      setProgress(index);
      try {
        done.set(row, await work(row));
      } catch (error) {
        failure = asMerlonError(error);
      }
    }
    setProgress(undefined);
    if (done.size > 0) onDone([...done]);
    if (!failure) return;
    setLeft(rows.filter((row) => !done.has(row)));
    if (done.size === 0) throw failure;
    throw reworded(failure, (reason) => t.partly({ done: done.size, total: rows.length, reason }));
  }

  return { request, rows, progress, run };
}

export function BatchList<Row>({
  batch,
  nameOf,
}: {
  batch: Batch<Row>;
  nameOf: (row: Row) => string;
}): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const { request, rows, progress } = batch;
  return (
    <Loaded request={request}>
      {(found) => (
        <>
          <Muted as="ul">
            {rows.slice(0, NAMED).map((row, index) => (
              <Prose as="li" key={index}>
                {nameOf(row)}
              </Prose>
            ))}
            {rows.length > NAMED && <li>{t.andMore({ count: rows.length - NAMED })}</li>}
          </Muted>
          {found.total > found.rows.length && (
            <Notice tone="warning">{t.tooMany({ count: found.rows.length })}</Notice>
          )}
          {progress !== undefined && rows.length > 1 && (
            <ProgressBar
              label={t.progress({ done: progress, total: rows.length })}
              done={progress}
              total={rows.length}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
