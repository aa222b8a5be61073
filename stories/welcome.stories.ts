import '../src/qombi/qombi-game.js';

export default { title: 'Welcome/Example', tags: ['!dev'] };

export const TodaysQombi = { render: () => '<qombi-game daily></qombi-game>' };
