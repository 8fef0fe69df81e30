import * as v from 'valibot';
import * as api from '../../../shared/api/general-settings';
import { isDomainName, isHost, tidyHost } from '../../../shared/devices/network-names';
import { contract, type Contract } from './contract';
import { text } from './schemas';

const given = text(256);

function tidied(isSound: (text: string) => boolean, message: string): v.GenericSchema<unknown, string> {
  return v.pipe(given, v.transform(tidyHost), v.check(isSound, message));
}

// What is removed or sent back is not checked, since the vendor may hold what we would not have taken.
const approved = v.looseObject({
  ip_address: given,
  note: v.optional(v.pipe(v.string(), v.maxLength(api.MAX_ADDRESS_NOTE_LENGTH))),
});

export const generalSettingContracts: Contract[] = [
  contract(api.addDnsSuffix, {
    body: v.object({ dnsSuffix: tidied(isDomainName, 'It must be a domain, such as corp.example.') }),
    audit: ({ body }) => `Added the on-site DNS suffix ${body.dnsSuffix}`,
  }),
  contract(api.removeDnsSuffix, {
    query: v.object({ dnsSuffix: given }),
    audit: ({ query }) => `Removed the on-site DNS suffix ${query.dnsSuffix}`,
  }),
  contract(api.addPingHost, {
    body: v.object({ pingHost: tidied(isHost, 'It must be a host name or an IP address.') }),
    audit: ({ body }) => `Added the on-site host ${body.pingHost}`,
  }),
  contract(api.removePingHost, {
    query: v.object({ pingHost: given }),
    audit: ({ query }) => `Removed the on-site host ${query.pingHost}`,
  }),
  contract(api.sendRegistryKey, {
    body: v.object({ enabled: v.literal(true, 'The key can be sent, but not taken back.') }),
    audit: () => 'Sent the Windows compatibility registry key to every Windows device',
  }),
  contract(api.updateCollectionConfig, {
    body: v.looseObject({
      id: given,
      parameters: v.looseObject({
        ids_approved_list: v.pipe(
          v.array(approved),
          v.maxLength(
            api.MAX_APPROVED_ADDRESSES,
            `There can be at most ${api.MAX_APPROVED_ADDRESSES} addresses.`,
          ),
        ),
      }),
    }),
    audit: ({ body }) =>
      `Set the addresses that raise no intrusion alert: ${body.parameters?.ids_approved_list?.map(({ ip_address }) => ip_address).join(', ') || 'none'}`,
  }),
];
