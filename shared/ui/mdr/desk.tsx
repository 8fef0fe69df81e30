/** The tenants whose managed-detection team the person is on. */
import { Users } from 'lucide-react';
import { createContext, useContext, useMemo, type ReactNode } from 'react';
import { getDesk, type Desk } from '../../api/mdr-queue';
import type { Permission } from '../../api/permissions';
import type { Client } from '../../client/client';
import { useMessages } from '../catalogue';
import { Forbidden } from '../Forbidden';
import type { Request } from '../request';
import { Empty, Failure, Loading } from '../States';
import { useCall, useTenant } from '../tenant';
import { visible } from '../text';
import { useReady } from '../use-subject';
import { mdrMessages } from './messages';

export interface Team extends Desk {
  /** It stays the widget's own inside a customer's scope, where a token would not count as the team's. */
  client: Client;
  nameOf: (org: string) => string;
  /** The tenants in which the person holds all of these. */
  where: (...permissions: Permission[]) => string[];
}

const TeamContext = createContext<Team | undefined>(undefined);

export function useTeam(): Team {
  const team = useContext(TeamContext);
  if (!team) throw new Error('This component works only inside WithTeam.');
  return team;
}

interface Props {
  children: ReactNode;
  /** Drawn while the team is not known, and for someone who is on none. */
  otherwise?: (request: Request<Desk>) => ReactNode;
}

export function WithTeam({ children, otherwise }: Props): ReactNode {
  const outer = useContext(TeamContext);
  const { client } = useTenant();
  const request = useCall(getDesk, outer ? undefined : {});
  const desk = request.data;
  const own = useMemo((): Team | undefined => {
    if (!desk?.tenants.length) return undefined;
    const { tenants } = desk;
    return {
      ...desk,
      client,
      nameOf: (org) => visible(tenants.find(({ org_key }) => org_key === org)?.name ?? org),
      where: (...needed) =>
        tenants
          .filter(({ permissions }) => needed.every((name) => permissions.includes(name)))
          .map(({ org_key }) => org_key),
    };
  }, [desk, client]);
  const team = outer ?? own;
  return team ? <TeamContext.Provider value={team}>{children}</TeamContext.Provider> : otherwise?.(request);
}

/** For a dialog, which is drawn outside whatever offered it. */
export function Handed({ team, children }: { team: Team; children: ReactNode }): ReactNode {
  return <TeamContext.Provider value={team}>{children}</TeamContext.Provider>;
}

function NoTeam({ request }: { request: Request<Desk> }): ReactNode {
  const t = useMessages(mdrMessages);
  useReady(request.data !== undefined);
  if (request.error) return <Failure error={request.error} onRetry={request.reload} isLarge />;
  return request.data ? <Empty icon={Users} title={t.teamOnly} hint={t.teamOnlyHint} /> : <Loading isLarge />;
}

/** A whole widget that is only for the team. */
export function TeamPage({ children }: { children: ReactNode }): ReactNode {
  if (!useTenant().can(getDesk)) return <Forbidden />;
  return <WithTeam otherwise={(request) => <NoTeam request={request} />}>{children}</WithTeam>;
}
