import type { FileReport } from '../../shared/hashes/report';
import type { Verdict } from '../../shared/hashes/standing';
import type { TenantBasics } from '../../shared/ui/tenant';

/** One tenant that a card can ask. The element asks it directly, and the extension through its worker. */
export interface Lookout {
  key: string;
  name: string;
  open: (signal: AbortSignal) => Promise<TenantBasics>;
  verdict: (hash: string, signal: AbortSignal) => Promise<Verdict>;
  report: (hash: string, signal: AbortSignal) => Promise<FileReport>;
}
