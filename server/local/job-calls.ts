import { downloadJob, getJob } from '../../shared/api/jobs';
import { answer, type Handler } from '../gateway/exchange';

export const jobHandlers: Handler[] = [
  answer(getJob, ({ core, tenant, params }) => ({
    ...core.localJobs.get(tenant.key, params.jobId),
    hasFile: undefined,
  })),
  answer(downloadJob, ({ core, tenant, params }) =>
    core.localJobs.read(core.localJobs.get(tenant.key, params.jobId)),
  ),
];
