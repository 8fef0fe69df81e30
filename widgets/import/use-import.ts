import { useEffect, useRef, useState } from 'react';
import * as api from '../../shared/api/imports';
import { asMerlonError, MerlonError } from '../../shared/client/errors';
import { poll, type Pace } from '../../shared/client/poll';
import { useMessages } from '../../shared/ui/catalogue';
import { useTenant } from '../../shared/ui/tenant';
import type { NamedFile } from './dropped-files';
import { importMessages } from './messages';

const STORING_PACE: Pace = { delay: 200, growth: 1.3, maxDelay: 2000 };

interface Reading {
  step: 'reading';
  name: string;
  number: number;
  files: number;
  sentBytes: number;
  totalBytes: number;
  records: number;
}

type Stage = { step: 'choosing' } | Reading | { step: 'read'; status: api.ImportStatus };

export interface Importing {
  stage: Stage;
  error: MerlonError | undefined;
  read: (files: Promise<NamedFile[]> | NamedFile[], zone: string) => void;
  store: (vendorOrg: string | undefined) => void;
  /** Drops what was read or, while it is being stored, stops after the current batch. */
  stop: () => void;
  reset: () => void;
}

export function useImport(): Importing {
  const t = useMessages(importMessages);
  const { client, emit } = useTenant();
  const [stage, setStage] = useState<Stage>({ step: 'choosing' });
  const [error, setError] = useState<MerlonError>();
  const running = useRef<AbortController>(undefined);
  /** The import that the server holds files for, until it is told to store or to drop them. */
  const unconfirmed = useRef<string>(undefined);

  useEffect(
    () => () => {
      running.current?.abort();
      if (unconfirmed.current) client.quietly(api.stopImport, { params: { importId: unconfirmed.current } });
    },
    [client],
  );

  function drop(): void {
    running.current?.abort();
    if (unconfirmed.current) client.quietly(api.stopImport, { params: { importId: unconfirmed.current } });
    unconfirmed.current = undefined;
    setStage({ step: 'choosing' });
  }

  function run(work: (signal: AbortSignal) => Promise<void>, onFailure?: () => void): void {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    setError(undefined);
    work(signal).catch((failure: unknown) => {
      if (signal.aborted) return;
      setError(asMerlonError(failure));
      onFailure?.();
    });
  }

  async function send(files: NamedFile[], time_zone: string, signal: AbortSignal): Promise<void> {
    if (files.length === 0) throw new MerlonError('invalid', t.noFiles);
    const totalBytes = files.reduce((sum, { file }) => sum + file.size, 0);
    const progress = { step: 'reading', files: files.length, totalBytes, sentBytes: 0, records: 0 } as const;
    setStage({ ...progress, name: files[0]?.name ?? '', number: 1 });
    const importId = (await client.call(api.beginImport, { body: { time_zone } }, signal)).id;
    unconfirmed.current = importId;
    let sentBytes = 0;
    for (const [index, { name, file }] of files.entries()) {
      for (let offset = 0; offset === 0 || offset < file.size; offset += api.MAX_PIECE_BYTES) {
        const piece = await file
          .slice(offset, offset + api.MAX_PIECE_BYTES)
          .arrayBuffer()
          .catch(() => {
            throw new MerlonError('invalid', t.unreadable({ name }));
          });
        const input = {
          params: { importId },
          query: { name: name.slice(-1000), offset, size: file.size },
          body: new Uint8Array(piece),
        };
        const { read: records } = await client.call(api.sendImportPiece, input, signal);
        setStage({
          ...progress,
          name,
          number: index + 1,
          sentBytes: (sentBytes += piece.byteLength),
          records,
        });
      }
    }
    setStage({ step: 'read', status: await client.call(api.getImport, { params: { importId } }, signal) });
  }

  async function follow(first: api.ImportStatus, signal: AbortSignal): Promise<void> {
    setStage({ step: 'read', status: first });
    async function check(): Promise<api.ImportStatus | undefined> {
      const status = await client.call(api.getImport, { params: { importId: first.id } }, signal);
      setStage({ step: 'read', status });
      return status.state === 'STORING' ? undefined : status;
    }
    const { stored } = (await poll(check, STORING_PACE, signal)) ?? first;
    emit('action', { action: 'import', ...stored });
  }

  const params = { importId: stage.step === 'read' ? stage.status.id : '' };
  return {
    stage,
    error,
    read: (files, zone) => run(async (signal) => send(await files, zone, signal), drop),
    store: (vendor_org) =>
      run(async (signal) => {
        const status = await client.call(api.storeImport, { params, body: { vendor_org } }, signal);
        unconfirmed.current = undefined;
        await follow(status, signal);
      }),
    stop() {
      if (stage.step !== 'read' || stage.status.state !== 'STORING') return drop();
      run(async (signal) => follow(await client.call(api.stopImport, { params }, signal), signal));
    },
    reset() {
      drop();
      setError(undefined);
    },
  };
}
