import { MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { policyMessages } from './messages';

const CONFLICTS = ['POLICY_CONFLICT', 'POLICY_NAME_CONFLICT'];

/** Turns either of the vendor's codes for a taken name into words that give the name. */
export function useNameConflict(): (error: MerlonError, name: string) => MerlonError {
  const t = useMessages(policyMessages);
  return (error, name) =>
    CONFLICTS.includes(error.code ?? '')
      ? new MerlonError('invalid', t.nameTaken({ name }), { code: error.code, field: 'name' })
      : error;
}
