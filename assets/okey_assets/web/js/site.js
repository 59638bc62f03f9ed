// Where the page is served from: `okey serve`, or a static site under any path.

const FILES = new URL("../../", import.meta.url);

/** A static site has no server, so its tables are played on this device. */
export const onSite = () => document.documentElement.hasAttribute("data-site");

/** Where to fetch what `okey serve` has at this path, such as "/art/logo.svg". */
export const asset = (path) => new URL(`.${path}`, FILES).href;
