import { declareCall } from './call';

export interface PolicySummary {
  id: number;
  name: string;
  num_devices: number;
}

export const listPolicies = declareCall<{ answer: { policies: PolicySummary[] }; result: PolicySummary[] }>({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/summary',
  access: 'read',
  scope: 'tenant',
  home: 'tenant',
  permission: 'org.policies:READ',
  read: ({ policies }) => [...policies],
});
