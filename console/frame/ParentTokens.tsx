import { useEffect, type ReactNode } from 'react';
import { SECOND } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { frameMessages } from './messages';
import { originOfToken, type TokenDesk } from './token-desk';
import { tellParent, useMessagesFrom } from './use-messages-from';

const PATIENCE = 15 * SECOND;

/** Asks the page around the frame for one tenant's token. */
export function ParentTokens({ desk, org }: { desk: TokenDesk; org: string }): ReactNode {
  const t = useMessages(frameMessages);

  useMessagesFrom(window.parent, ({ type, token, expires_at, error, org: forOrg = org }, actual) => {
    if (type !== 'merlon-token' || forOrg !== org) return;
    if (typeof error === 'string') return desk.settle(org, new Error(error));
    const answer = { token: typeof token === 'string' ? token : '', expires_at: String(expires_at) };
    const minted = originOfToken(answer.token) ?? actual;
    desk.settle(org, minted === actual ? answer : new Error(t.wrongOrigin({ minted, actual })));
  });

  useEffect(() => {
    tellParent({ type: 'merlon-token-request', org });
    const timer = setTimeout(() => desk.settle(org, new Error(t.noAnswer)), PATIENCE);
    return () => clearTimeout(timer);
  }, [desk, org, t]);
  return null;
}
