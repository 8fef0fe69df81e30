import { declareCall } from '../../api/call';
import { ASSET_GROUPS_FLAG, getFeatureFlags } from '../../api/tenants';

type Flags = NonNullable<typeof getFeatureFlags.shape>['answer'];

const { method, path, access, scope, home } = getFeatureFlags;

/** The call for the licences, read for the one flag that is not a licence. */
export const isUpgraded = declareCall<{ answer: Flags; result: boolean }>({
  ...{ method, path, access, scope, home },
  read: ({ uifeatureData }) =>
    uifeatureData.some((flag) => flag.featureName === ASSET_GROUPS_FLAG && flag.enabled),
});
