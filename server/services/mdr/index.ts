/** Managed detection: the queue, suppression rules and threat hunts. */
import type { Core } from '../../core';
import type { Handler } from '../../gateway/exchange';
import { huntHandlers } from './hunts/calls';
import { customerHuntHandlers } from './hunts/customer-calls';
import { resumeHunts } from './hunts/run';
import { queueNoteHandlers } from './queue/note-calls';
import { queueReadHandlers } from './queue/read-calls';
import { queueWorkflowHandlers } from './queue/workflow-calls';
import { suppressionHandlers } from './suppressions/calls';
import { resumeClosures } from './suppressions/closures';

export const mdrHandlers: Handler[] = [
  ...queueReadHandlers,
  ...queueWorkflowHandlers,
  ...queueNoteHandlers,
  ...suppressionHandlers,
  ...huntHandlers,
  ...customerHuntHandlers,
];

/** Takes up the searches and closures that the last run left unfinished. */
export async function resumeMdr(core: Core): Promise<void> {
  if (core.settings.readOnly) return;
  resumeHunts(core);
  await resumeClosures(core);
}
