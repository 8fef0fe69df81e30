/** The types of `merlon/elements`. Its code is the embed bundle, which is imported for its effect. */
export type * from './element-types';
export type * from './elements.generated';
