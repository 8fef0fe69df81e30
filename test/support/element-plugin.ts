import { mintEmbedToken } from '../../shared/api/embed';
import { Merlon } from './merlon';
import { alerts } from './records';

/** Runs a real server beside the element tests, and tells them of it through `/merlon-setting.js`. */
export function merlonPlugin() {
  let merlon, setting;
  return {
    name: 'merlon',
    async serverStart() {
      merlon = await Merlon.start();
      const org = await merlon.tenantWith(alerts(3, (number) => ({ severity: number })));
      const token = await merlon.call(mintEmbedToken, {
        body: { org, widgets: ['alerts'], access: 'write', user: 'test' },
      });
      setting = { url: merlon.url, org, token };
    },
    serverStop: () => merlon.remove(),
    serve: ({ path }) =>
      path === '/merlon-setting.js' ? `export default ${JSON.stringify(setting)}` : undefined,
  };
}
