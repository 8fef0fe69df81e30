/** A post is one tenant of one connection. */
import type { Feature } from '../../shared/api/permissions';
import {
  getContext,
  getFeatureFlags,
  type TenantContext,
  type TenantSummary,
} from '../../shared/api/tenants';
import { MerlonError } from '../../shared/client/errors';
import { accessTo, vendorFacts } from '../../shared/hashes/access';
import type { Access } from '../../shared/hashes/inquiry';
import { cached } from './cache';
import { clientOf, connections, type Keyed } from './connections';

export interface Post {
  key: string;
  connection: Keyed;
  tenant: TenantSummary;
}

export interface PostFacts {
  facts: TenantContext;
  features: Feature[] | undefined;
  url: string;
  isVendor: boolean;
}

export function postsOf(connection: Keyed): Post[] {
  return connection.tenants
    .filter(({ isOn }) => isOn)
    .map((tenant) => ({ key: `${connection.id} ${tenant.org_key}`, connection, tenant }));
}

export async function posts(): Promise<Post[]> {
  return (await connections()).flatMap(postsOf);
}

export async function postNamed(key: string): Promise<Post> {
  const post = (await posts()).find((candidate) => candidate.key === key);
  if (!post) throw new MerlonError('not-found', 'This tenant is no longer connected.');
  return post;
}

export function factsOf({ key, connection, tenant }: Post, signal: AbortSignal): Promise<PostFacts> {
  const { url, kind } = connection;
  return cached(`facts ${key}`, async () => {
    if (kind === 'vendor') return { facts: vendorFacts(tenant), features: undefined, url, isVendor: true };
    const client = clientOf(connection, tenant);
    const facts = await client.call(getContext, {}, signal);
    return { facts, features: await client.call(getFeatureFlags, {}, signal), url, isVendor: false };
  });
}

export async function accessAt(post: Post, signal: AbortSignal): Promise<Access> {
  const { facts, features } = await factsOf(post, signal);
  return accessTo(clientOf(post.connection, post.tenant), facts, features);
}
