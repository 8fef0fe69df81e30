/** `widgets/elements.ts`, under a name that keeps the widgets' own types out of the published declarations. */
declare module 'merlon:runtime';
