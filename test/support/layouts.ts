export function layoutOf(name, tiles, filters = {}) {
  return {
    name,
    active: false,
    layout: {
      dashboardVersion: 1,
      filters: { query: '', criteria: {}, time_range: { range: '-2w' }, grouped: false, ...filters },
      items: tiles.map((i, row) => ({ i, x: 0, y: row * 4, w: 6, h: 4 })),
    },
  };
}
