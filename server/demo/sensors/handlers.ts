import type { Handler } from '../../gateway/exchange';
import { diagnosticHandlers } from './diagnostic-calls';
import { groupHandlers } from './group-calls';
import { invitationHandlers } from './invitation-calls';
import { jobHandlers } from './job-calls';
import { setupHandlers } from './setup-calls';

export const demoSensorHandlers: Handler[] = [
  ...jobHandlers,
  ...setupHandlers,
  ...invitationHandlers,
  ...diagnosticHandlers,
  ...groupHandlers,
];
