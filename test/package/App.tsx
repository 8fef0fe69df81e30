/** A host's own app. The package test type-checks it, renders it on a server, and builds it with Vite. */
import { MerlonAlerts, MerlonProvider, type MerlonAlertsElement } from 'merlon/react';
import { useRef, useState } from 'react';

export function App({ baseUrl, org }: { baseUrl: string; org: string }) {
  const alerts = useRef<MerlonAlertsElement>(null);
  const [note, setNote] = useState('Nothing yet');
  const [isReadOnly, setReadOnly] = useState(true);
  return (
    <MerlonProvider baseUrl={baseUrl} org={org} getToken={async () => (await fetch('/merlon-token')).json()}>
      <output>{note}</output>
      <p>
        <button onClick={() => setReadOnly(false)}>Allow changes</button>
      </p>
      <p>
        <button onClick={() => alerts.current?.refresh()}>Reload</button>
      </p>
      <MerlonAlerts
        ref={alerts}
        state={{ query: 'severity:[2 TO *]' }}
        hide={['facets', 'panel']}
        readOnly={isReadOnly}
        hostActions={[{ id: 'ticket', label: 'Create ticket', on: 'row' }]}
        onSelect={({ detail }) => setNote(`Selected ${detail.item.reason?.toUpperCase()}`)}
        onHostAction={({ detail }) => setNote(`${detail.action} for ${detail.row?.id}`)}
      />
      <merlon-tile kind="alert-counts" time-range="-1d" />
    </MerlonProvider>
  );
}
