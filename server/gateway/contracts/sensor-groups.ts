import * as v from 'valibot';
import * as api from '../../../shared/api/sensor-groups';
import { MAX_RULES_IN_SET } from '../../../shared/groups/criteria';
import { contract, type Contract } from './contract';
import { versionsByKit } from './devices';
import { text, wholeNumber } from './schemas';

const word = v.pipe(v.string(), v.regex(/^\w{1,50}$/, 'It must be one word.'));
const nothing = v.optional(v.object({}), {});

const draft = v.object({
  name: text(api.MAX_SENSOR_GROUP_NAME_LENGTH),
  policy_id: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  match: v.picklist(['all', 'any']),
  rules: v.pipe(
    v.array(v.object({ attribute: word, matcher: word, value: text(256) })),
    v.minLength(1, 'A sensor group needs a rule.'),
    v.maxLength(MAX_RULES_IN_SET, `A sensor group can have at most ${MAX_RULES_IN_SET} rules.`),
  ),
  kits: v.optional(versionsByKit),
});

export const sensorGroupContracts: Contract[] = [
  contract(api.addSensorGroup, {
    body: draft,
    audit: ({ body }) => `Added the sensor group “${body.name}”, with policy ${body.policy_id}`,
  }),
  contract(api.updateSensorGroup, {
    body: draft,
    audit: ({ params, body }) =>
      `Changed the sensor group ${params.groupId}, “${body.name}”, with policy ${body.policy_id}`,
  }),
  contract(api.deleteSensorGroup, { audit: ({ params }) => `Deleted the sensor group ${params.groupId}` }),
  contract(api.moveSensorGroup, {
    body: nothing,
    audit: ({ params }) => `Moved the sensor group ${params.groupId} to position ${params.position}`,
  }),
  contract(api.processSensorGroups, { body: nothing, audit: () => 'Applied the changes to sensor groups' }),
];
