import * as v from 'valibot';
import { ROLES } from '../../../shared/api/permissions';
import * as api from '../../../shared/api/roles';
import { contract, type Contract } from './contract';
import { optionalText, text, urn, version } from './schemas';

const MAX_SUBROLES = 50;

const permissions = v.pipe(
  v.array(v.picklist(ROLES.admin, ({ received }) => `There is no permission ${received}.`)),
  v.transform((names) => [...new Set(names)]),
);
const own = { allow: v.optional(permissions, []), deny: v.optional(permissions, []) };
const subroles = v.pipe(
  v.array(v.object({ child_urn: urn, disabled: v.optional(v.boolean(), false) })),
  v.maxLength(MAX_SUBROLES),
);
const details = {
  name: text(api.MAX_ROLE_NAME_LENGTH),
  desc: optionalText(api.MAX_ROLE_DESCRIPTION_LENGTH),
  disabled: v.optional(v.boolean(), false),
};
const newRole = v.object({
  ...details,
  permissions: v.optional(v.object(own)),
  subroles: v.optional(subroles),
});

function changed({ params }: { params: { roleUrn: string } }): string {
  return `Changed the role ${params.roleUrn}`;
}

export const roleContracts: Contract[] = [
  ...[api.GLOBAL_ROLES, api.TENANT_ROLES].flatMap((calls) => [
    contract(calls.add, { body: newRole, audit: ({ body }) => `Made the role "${body.name}"` }),
    contract(calls.update, { body: v.object({ ...details, version }), audit: changed }),
    contract(calls.remove, { audit: ({ params }) => `Deleted the role ${params.roleUrn}` }),
    contract(calls.setOwn, { body: v.object({ ...own, version }), audit: changed }),
    contract(calls.getEffective, { hasEntityTag: true }),
  ]),
  contract(api.addSubrole, { body: newRole, audit: ({ body }) => `Made the subrole "${body.name}"` }),
  contract(api.setSubroleLinks, { body: v.object({ subroles, version }), audit: changed }),
  ...[api.addRoleOverride, api.updateRoleOverride].map((call) =>
    contract(call, { body: v.object({ withheld: permissions, version }), audit: changed }),
  ),
  contract(api.getUserPermissions, {
    query: v.object({ targetOrgKey: v.optional(v.string()) }),
    hasEntityTag: true,
  }),
  contract(api.startEmulation, {
    body: v.object({ role_urn: urn }),
    audit: ({ body }) => `Began a preview as the role ${body.role_urn}`,
    worksInReadOnlyMode: true,
  }),
  contract(api.endEmulation, {
    audit: () => 'Ended the preview',
    worksInReadOnlyMode: true,
    worksBeforeSetUp: true,
  }),
];
