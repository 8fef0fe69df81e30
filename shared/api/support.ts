/** The server's health, and what people and their browsers report to its operator. */
import { declareCall } from './call';

const reads = { method: 'GET', access: 'read', home: 'merlon' } as const;

export const READ_ONLY_HEADER = 'X-Read-Only-Mode';
export const FEEDBACK_CATEGORIES = ['PROBLEM', 'IDEA', 'OTHER'] as const;
export const MAX_REPORT_LENGTH = 5000;

export const checkHealth = declareCall<{ answer: { success: boolean; read_only_mode: boolean } }>({
  ...reads,
  path: '/appservices/healthCheck',
  scope: 'anonymous',
});

export interface Report {
  kind: 'feedback' | 'error';
  category: string;
  text: string;
  author: string;
  org_key: string;
  create_time: string;
}

export interface ServerStatus {
  version: string;
  start_time: string;
  storage_format: number;
  mail: boolean;
  read_only_mode: boolean;
  reports: Report[];
}

export const getServerStatus = declareCall<{ answer: ServerStatus }>({
  ...reads,
  path: '/adminServices/healthCheck',
  scope: 'server',
});

export const sendFeedback = declareCall<{
  params: { loginId: number };
  body: { category: (typeof FEEDBACK_CATEGORIES)[number]; feedback: string };
  answer: undefined;
}>({
  method: 'POST',
  path: '/appservices/v5/orgs/{orgId}/user/{loginId}/feedback',
  access: 'write',
  scope: 'tenant',
  home: 'merlon',
});

/** It changes nothing of the tenant's, so it counts as a read and works in read-only mode. */
export const logClientError = declareCall<{ body: { message: string; page: string }; answer: undefined }>({
  method: 'POST',
  path: '/ui-logger/v1/orgs/{org}/logs',
  access: 'read',
  scope: 'tenant',
  home: 'merlon',
});
