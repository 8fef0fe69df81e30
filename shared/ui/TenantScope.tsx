import { useStore } from '@nanostores/react';
import { useContext, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { refusalOf } from '../api/rights';
import { RefreshContext } from '../element/use-composition';
import { useMessages } from './catalogue';
import { kitMessages } from './messages';
import { $revision, RevisionContext } from './request';
import { Boundary } from './States';
import { TenantContext, type Tenant, type TenantBasics } from './tenant';

/** Gives components their tenant, and a place for dialogs that outlive the menu that opened them. */
export function TenantScope({ basics, children }: { basics: TenantBasics; children: ReactNode }): ReactNode {
  const t = useMessages(kitMessages);
  const [dialog, show] = useState<ReactNode>();
  // Deferred, so that a dialog has closed by then and does not ask about the thing that it has just deleted.
  const revision = useDeferredValue(useStore($revision));
  const tenant = useMemo((): Tenant => {
    const { rights, features } = basics;
    return {
      ...basics,
      show,
      can: (call, body) => !refusalOf(rights, call, body),
      whyNot(call) {
        if (call.access === 'write' && basics.read_only_mode) return t.readOnlyMode;
        if (call.needsCloud && basics.tenant.kind === 'local') return t.needsLinkedTenant;
        return call.entitlement && features && !features.includes(call.entitlement)
          ? t.notEntitled
          : undefined;
      },
    };
  }, [basics, t]);
  return (
    <TenantContext.Provider value={tenant}>
      <RevisionContext.Provider value={revision + useContext(RefreshContext)}>
        <Boundary isLarge>{children}</Boundary>
        <Boundary>{dialog}</Boundary>
      </RevisionContext.Provider>
    </TenantContext.Provider>
  );
}
