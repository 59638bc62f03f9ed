// A browser never asks again for a picture that a bad line has lost, so the page does.

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15000;
/** A picture that is still held is shown again without the network. */
const held = new Map();

export function keepPictures() {
  document.addEventListener("load", ({ target }) => isPicture(target) && hold(target.src), true);
  document.addEventListener("error", ({ target }) => isPicture(target) && mend(target), true);
  for (const picture of document.images) {
    if (picture.complete && !picture.naturalWidth) mend(picture);
  }
  for (const link of document.querySelectorAll("link[rel=stylesheet]")) holdPicturesOf(link);
}

const isPicture = (node) => node.localName === "img" && node.src.startsWith("http");

/** Resolves once it has come, with whether it was lost on the way. */
function hold(url) {
  if (!held.has(url)) {
    const picture = new Image();
    const come = new Promise((resolve) => {
      let tries = 0;
      const ask = () => Object.assign(picture, { src: url });
      picture.onload = () => resolve(tries > 0);
      picture.onerror = () => {
        setTimeout(ask, Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** tries++));
      };
      ask();
    });
    held.set(url, { picture, come });
  }
  return held.get(url).come;
}

async function mend(picture) {
  const url = picture.src;
  picture.style.opacity = "0";
  picture.addEventListener("load", () => picture.style.removeProperty("opacity"), { once: true });
  await hold(url);
  // The wait is for a browser that asks the network again for a picture that is held.
  setTimeout(() => {
    if (picture.isConnected && picture.src === url) picture.src = url;
  }, FIRST_WAIT_MS);
}

/** Tiles' faces are among these. A sheet asks for its pictures again only when it is read again. */
async function holdPicturesOf(link) {
  const text = [...link.sheet.cssRules].map((rule) => rule.cssText).join("");
  const paths = [...text.matchAll(/url\("?([^")]+\.svg)"?\)/g)].map(([, path]) => path);
  const lost = await Promise.all(paths.map((path) => hold(new URL(path, link.href).href)));
  if (lost.includes(true)) readAgain(link);
}

function readAgain(link) {
  const fresh = link.cloneNode();
  fresh.href += "?again";
  fresh.onload = () => link.remove();
  link.after(fresh);
}
