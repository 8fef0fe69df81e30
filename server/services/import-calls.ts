import * as api from '../../shared/api/imports';
import type { Core } from '../core';
import { causeOf, invalid } from '../errors';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import type { Import } from '../ingest/import';
import type { OpenImport } from '../ingest/imports';
import { Upload } from '../ingest/upload';

function openImport({ core, tenant, caller, params }: Exchange): OpenImport {
  return core.imports.get(String(params.importId), tenant.key, caller.id);
}

/** Starts storing, and puts the outcome in the audit trail when it ends, whoever is still watching. */
export function storeAndAudit(
  core: Core,
  org: string,
  target: Import,
  vendorOrg: string | undefined,
  actor: { actor: string; actor_ip: string },
): Promise<void> {
  const storing = target.store(vendorOrg).catch((error: unknown) => core.log(causeOf(error)));
  return storing.then(async () => {
    const { files, stored, state } = target.status();
    if (!stored || stored.added + stored.updated === 0) return;
    const counts = `${stored.added} new and ${stored.updated} updated records`;
    const description = `Imported ${counts} from ${files} ${files === 1 ? 'file' : 'files'}`;
    const flagged = state !== 'COMPLETED';
    await core.auditTrail.record(org, { ...actor, description, request_url: '', flagged });
  });
}

export const importHandlers: Handler[] = [
  answer(api.beginImport, ({ core, tenant, caller, body }) => {
    return core.imports.begin(tenant.key, caller.id, body.time_zone).status();
  }),

  answer(api.sendImportPiece, async (exchange) => {
    const open = openImport(exchange);
    const { name, offset, size } = exchange.query;
    if (!open.upload && offset > 0) throw invalid('A file’s first piece must start at byte 0.', 'offset');
    const upload = (open.upload ??= new Upload(open.import, name, size));
    await upload.add(name, offset, exchange.body as Uint8Array);
    if (upload.isWhole) open.upload = undefined;
    return { read: open.import.recordsRead };
  }),

  answer(api.getImport, (exchange) => openImport(exchange).import.status()),

  answer(api.storeImport, (exchange) => {
    const { core, tenant, caller, body, ip } = exchange;
    const target = openImport(exchange).import;
    storeAndAudit(core, tenant.key, target, body.vendor_org, { actor: caller.name, actor_ip: ip }).catch(
      (error: unknown) => core.log(causeOf(error)),
    );
    return target.status();
  }),

  answer(api.stopImport, async (exchange) => {
    const open = openImport(exchange);
    await exchange.core.imports.stop(open);
    return open.import.status();
  }),
];
