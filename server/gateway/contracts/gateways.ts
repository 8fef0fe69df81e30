import * as v from 'valibot';
import * as api from '../../../shared/api/gateways';
import { readChain } from '../../services/gateway-certificates';
import { contract, type Contract } from './contract';
import { text } from './schemas';

const certificate = text(api.MAX_PEM_LENGTH);

export const gatewayContracts: Contract[] = [
  contract(api.deleteGateways, {
    body: v.pipe(v.array(text(100)), v.minLength(1), v.maxLength(api.MAX_GATEWAYS)),
    audit: ({ body }) => `Deleted the sensor gateways ${body.join(', ')}`,
  }),
  contract(api.inspectCertificate, { body: v.object({ certificate, host: v.optional(text(300)) }) }),
  contract(api.updateCertificate, {
    body: v.object({ certificate }),
    // On every kind of tenant, so that no script can send a private key to the vendor.
    check: ({ body }) => void readChain(body.certificate),
    forVendor: ({ body }) => ({ certificate: readChain(body.certificate).join('') }),
    audit: ({ params }) => `Replaced the certificate of the sensor gateway ${params.uuid}`,
  }),
  contract(api.upgradeFirmware, {
    body: v.object({ version: text(64) }),
    audit: ({ params, body }) =>
      `Started upgrading the sensor gateway ${params.applianceId} to ${body.version}`,
  }),
  contract(api.startLogJob, {
    body: v.object({}),
    audit: ({ params }) => `Asked for the logs of the appliance ${params.applianceId}`,
  }),
];
