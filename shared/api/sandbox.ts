/** Running a file in the vendor's sandbox. None of these calls is public, so their forms are our own. */
import { declareCall } from './call';

const BASE = '/ubs/v1/orgs/{org}';
const common = { scope: 'tenant', home: 'tenant', needsCloud: true } as const;
const reads = { ...common, method: 'GET', access: 'read', permission: 'ubs.org.sandbox:READ' } as const;

export interface Execution {
  id?: string;
  sha256: string;
  file_name?: string | null;
  /** `QUEUED`, `RUNNING`, `COMPLETE` or `FAILED`. */
  status?: string | null;
  /** `MALICIOUS`, `SUSPICIOUS` or `BENIGN`, once it is complete. */
  verdict?: string | null;
  /** From 0 to 100. */
  score?: number | null;
  requested_by?: string | null;
  create_time?: string | null;
  finish_time?: string | null;
}

export function isUnfinished({ status }: Execution): boolean {
  return /^(QUEUED|RUNNING|PENDING|IN_PROGRESS)$/i.test(status ?? '');
}

/** With `quiet`, which is Merlon's addition, a verdict that is absent or that the vendor refuses is an empty answer. */
export const getSandboxVerdict = declareCall<{
  params: { sha256: string };
  query: { quiet?: string };
  answer: Execution | undefined;
  result: Execution | null;
}>({ ...reads, path: `${BASE}/binary_analysis/{sha256}`, read: (answer) => answer ?? null });

export const REPORT_LISTS = ['processes', 'connections', 'files', 'registry'] as const;

export type SandboxReport = Partial<Record<(typeof REPORT_LISTS)[number], string[]>> & {
  environment?: string;
  findings?: { description: string; severity?: number; technique?: string | null }[];
};

export const getSandboxReport = declareCall<{ params: { sha256: string }; answer: SandboxReport }>({
  ...reads,
  path: `${BASE}/binary_analysis/{sha256}/sandbox_report`,
});

export const requestSandbox = declareCall<{ body: { sha256: string }; answer: Execution | undefined }>({
  ...common,
  method: 'POST',
  path: `${BASE}/sandbox_executions`,
  access: 'write',
  permission: 'ubs.org.sandbox:CREATE',
});

export const listSandboxExecutions = declareCall<{ answer: { results: Execution[] }; result: Execution[] }>({
  ...reads,
  path: `${BASE}/sandbox_executions`,
  read: ({ results }) => results.filter(({ sha256 }) => typeof sha256 === 'string'),
});
