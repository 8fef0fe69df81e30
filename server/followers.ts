import type { Core } from './core';
import type { Follower } from './services/alert-feed';
import { suppressionFollower } from './services/mdr/suppressions/apply';

/** What acts on new alerts. A follower stands below the one that it names in `after`. */
export const FOLLOWERS: Follower<Core>[] = [suppressionFollower];
