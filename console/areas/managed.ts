import type { Area } from './area';

export const MANAGED: Area[] = [];
