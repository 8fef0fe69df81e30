import * as v from 'valibot';
import * as api from '../../../shared/api/sandbox';
import { ApiError } from '../../errors';
import { bySha256, sha256 } from './binaries';
import { contract, type Contract } from './contract';

// A report tells what the file did on any device, so none of these can be confined to some.
export const sandboxContracts: Contract[] = [
  contract(api.getSandboxVerdict, {
    ...bySha256,
    query: v.object({ quiet: v.optional(v.picklist(['true', 'false'])) }),
    around(exchange, send) {
      const isQuiet = exchange.query.quiet === 'true';
      exchange.query = {};
      return send().catch((error: unknown) => {
        const isAbsent =
          error instanceof ApiError && (error.status === 404 || error.code === 'UPSTREAM_FORBIDDEN');
        if (!isQuiet || !isAbsent) throw error;
      });
    },
  }),
  contract(api.getSandboxReport, bySha256),
  contract(api.requestSandbox, {
    body: v.object({ sha256: v.pipe(sha256, v.toLowerCase()) }),
    audit: ({ body }) => `Asked for the file ${body.sha256} to be run in the sandbox`,
  }),
];
