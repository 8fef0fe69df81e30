import type { ReactNode } from 'react';
import { searchGraphs } from '../../shared/api/tracer';
import { toGraph } from '../../shared/search/case-links';
import { Forbidden } from '../../shared/ui/Forbidden';
import { onDemand } from '../../shared/ui/lazy';
import type { ListProps } from '../../shared/ui/search/ListPage';
import { Boundary, Loading } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { useSubject } from '../../shared/ui/use-subject';

const GraphList = onDemand(async () => (await import('./GraphList')).GraphList);
const GraphPage = onDemand(async () => (await import('./GraphPage')).GraphPage);

export interface TracerProps extends ListProps {
  graphId?: string;
}

export function ThreatTracer({ graphId: given, ...props }: TracerProps): ReactNode {
  const [graphId, choose] = useSubject(given, toGraph);
  if (!useTenant().can(searchGraphs)) return <Forbidden />;
  return (
    <Boundary isLarge fallback={<Loading isLarge />}>
      {graphId ? (
        <GraphPage key={graphId} graphId={graphId} onBack={() => choose('')} />
      ) : (
        <GraphList {...props} onOpen={choose} />
      )}
    </Boundary>
  );
}
