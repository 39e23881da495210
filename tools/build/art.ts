import { cp, mkdir, readFile, readdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { PICTURES } from "../../src/rules/text/bestiary.js";

const FONTS = { alegreya: ["700-normal"], "alegreya-sans": ["400-normal", "400-italic", "700-normal"] };

/** The pictures of pasted foes, and every game-icons name that the sources refer to, as `icons/<name>.svg` or `icon("<name>")`. */
async function usedIcons(): Promise<Set<string>> {
  const names = new Set(PICTURES);
  for (const folder of ["src", "templates", "packs"]) {
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const text = await readFile(join(entry.parentPath, entry.name), "utf8");
      for (const [, path, call] of text.matchAll(/armour-array\/icons\/([\w-]+)\.svg|\bicon\("([\w-]+)"\)/g)) {
        names.add(path ?? call ?? "");
      }
    }
  }
  return names;
}

// Ink on a paper disc reads on either theme and as a token. The canvas needs the explicit size.
function medallion(body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512" color="#2a2118"><circle cx="256" cy="256" r="246" fill="#f1e7d0" stroke="#2a2118" stroke-width="16"/><g transform="translate(82 82) scale(.68)">${body}</g></svg>`;
}

export async function buildIcons(): Promise<void> {
  // Read and not imported, which would put all six megabytes through the TypeScript loader.
  const set = await readFile(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"), "utf8");
  const icons: Record<string, { body: string } | undefined> = JSON.parse(set).icons;
  await mkdir("dist/icons", { recursive: true });
  for (const name of await usedIcons()) {
    const icon = icons[name];
    if (!icon) throw new Error(`game-icons has no icon named "${name}".`);
    await writeFile(`dist/icons/${name}.svg`, medallion(icon.body));
  }
}

export async function copyFonts(): Promise<void> {
  for (const [family, faces] of Object.entries(FONTS)) {
    const source = `node_modules/@fontsource/${family}`;
    await cp(`${source}/LICENSE`, `dist/fonts/${family}-LICENSE.txt`);
    for (const file of faces.flatMap((face) => ["latin", "latin-ext"].map((set) => `${family}-${set}-${face}.woff2`))) {
      await cp(`${source}/files/${file}`, `dist/fonts/${file}`);
    }
  }
}
