export const FILES: [string[], () => Promise<{default: object}>][] = [];
