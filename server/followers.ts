import type { Core } from './core';
import type { Follower } from './services/alert-feed';
import { incidentFollower } from './services/incidents/correlate';
import { suppressionFollower } from './services/mdr/suppressions/apply';
import { notificationFollower } from './services/notifications/alert-follower';

/** What acts on new alerts. A follower stands below the one that it names in `after`. */
export const FOLLOWERS: Follower<Core>[] = [suppressionFollower, notificationFollower, incidentFollower];
