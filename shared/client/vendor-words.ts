/** Words for a refusal that the vendor names by a key of its own console's catalogue, which it does not publish. */

const MAX_QUOTED_LENGTH = 500;
const SUPPORT_PLACEHOLDER = /\$SUPPORT\b/g;

/** Only the first has been seen in an answer. The others are keys of the vendor's console. */
const KNOWN_KEYS = new Map([
  ['threathunter_resource_does_not_exist', 'It does not exist, or is no longer kept.'],
  ['generic_error_api', 'The service had an error.'],
  ['generic_error_api_data', 'The service could not read the data.'],
  ['generic_error_facets', 'The service could not count the filters.'],
  ['generic_try_again_later', 'Try again later.'],
  ['generic_support', 'Contact support if this goes on.'],
  ['generic_user_cancelled_request', 'The request was cancelled.'],
  ['generic_unable_display_results', 'The search did not finish. Narrow it, or try again.'],
  ['response_analyze_process_tree_404_error', 'There is no tree for this process.'],
  ['response_analyze_process_tree_timeout_warning', 'The process tree took too long to build.'],
  ['response_analyze_node_details_unavailable', 'There are no details of this process.'],
  ['policy_delete_error_in_use', 'The policy is in use, so it cannot be deleted.'],
]);

export interface VendorWords {
  key?: string;
  /** A whole sentence of ours where the key is known, and so one that has a translation. */
  text?: string;
  /** The vendor's console would draw a button for its support here. */
  wantsSupport: boolean;
}

export function firstText(...values: unknown[]): string | undefined {
  return values
    .find((value): value is string => typeof value === 'string' && value !== '')
    ?.slice(0, MAX_QUOTED_LENGTH);
}

function wordsOfKey(key: string, values: unknown): string {
  const words = key
    .replace(/^threathunter_/, '')
    .replace(/[._]+/g, ' ')
    .replace(/^./, (first) => first.toUpperCase());
  const given = Object.values(typeof values === 'object' ? (values ?? {}) : { values })
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .join(', ');
  return `${`${words}${given && ` (${given})`}`.slice(0, MAX_QUOTED_LENGTH)}.`;
}

export function vendorWordsOf(answer: object): VendorWords {
  const members = answer as Record<string, unknown>;
  const key = firstText(members.translation_key);
  const said = firstText(members.message, members.invalid_message, members.reason);
  const text =
    KNOWN_KEYS.get(key ?? '') ??
    said?.replace(SUPPORT_PLACEHOLDER, 'support') ??
    (key && wordsOfKey(key, members.translation_format_values));
  return { key, text, wantsSupport: key === 'generic_support' || Boolean(said?.match(SUPPORT_PLACEHOLDER)) };
}
