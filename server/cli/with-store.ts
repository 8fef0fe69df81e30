import { SECOND } from '../../shared/time/relative';
import { openCore, type Core, type Settings } from '../core';
import { FolderInUseError } from '../store/database';
import { forgetControl, remoteOperations } from './control';
import { operationsOn, type Operations } from './operations';
import { DEFAULT_PORT, DEFAULT_UPSTREAM_TIMEOUT_SECONDS } from './settings';

function settingsFor(dataFolder: string): Settings {
  return {
    dataFolder,
    publicUrl: process.env.MERLON_PUBLIC_URL ?? `http://127.0.0.1:${DEFAULT_PORT}`,
    readOnly: false,
    allowPrivateUpstreams: false,
    upstreamTimeout: DEFAULT_UPSTREAM_TIMEOUT_SECONDS * SECOND,
  };
}

/** Works on the store directly, or through the server when one has it open. */
export async function withStore<T>(
  dataFolder: string,
  work: (operations: Operations) => Promise<T>,
  settings?: Partial<Settings>,
): Promise<T> {
  let core: Core;
  try {
    core = await openCore({ ...settingsFor(dataFolder), ...settings });
  } catch (error) {
    if (!(error instanceof FolderInUseError)) throw error;
    return work(await remoteOperations(dataFolder));
  }
  try {
    await forgetControl(dataFolder);
    return await work(operationsOn(core));
  } finally {
    await core.close();
  }
}
