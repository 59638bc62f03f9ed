// Prints the module that is named, with all that it imports, as one module. Only tests use it.

import { readFile } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { build } from "esbuild";

const main = process.argv[2];

async function withItsOwnAddress({ path }) {
  const address = `new URL(${JSON.stringify(relative(dirname(main), path))}, import.meta.url).href`;
  return { contents: (await readFile(path, "utf8")).replaceAll("import.meta.url", address) };
}

const { outputFiles } = await build({
  entryPoints: [main],
  bundle: true,
  format: "esm",
  treeShaking: false,
  write: false,
  plugins: [
    { name: "addresses", setup: (to) => to.onLoad({ filter: /\.js$/ }, withItsOwnAddress) },
  ],
});
process.stdout.write(outputFiles[0].contents);
