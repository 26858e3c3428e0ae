/** What a browser needs to install the page as an app: its manifest, and icons drawn from the page's own. */
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const background = "#101a33";

export interface Icon {
  /** Relative to the page, and named by its content. */
  address: string;
  png: Uint8Array;
}

export interface WebApp {
  manifest: string;
  icons: Icon[];
  /** iOS takes its icon from the page, and not from the manifest. */
  touchIcon: Icon;
}

function draw(svg: string, pixels: number): Icon {
  const png = new Resvg(svg, { fitTo: { mode: "width", value: pixels } }).render().asPng();
  return { address: `assets/icon-${createHash("sha256").update(png).digest("hex").slice(0, 8)}.png`, png };
}

/** A phone cuts the icon to a shape of its own, which spares only a circle of four fifths of its width. */
function fullBleed(svg: string): string {
  const square = `<rect width="100" height="100" fill="${background}"/>`;
  const inset = `<svg x="12" y="12" width="76" height="76">${svg}</svg>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${square}${inset}</svg>`;
}

export async function webApp(iconPath: string): Promise<WebApp> {
  await initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const svg = await readFile(iconPath, "utf8");
  const listed = [192, 512].flatMap((pixels) => [
    { icon: draw(svg, pixels), pixels, purpose: "any" },
    { icon: draw(fullBleed(svg), pixels), pixels, purpose: "maskable" },
  ]);
  // Addresses are relative to the manifest, so it holds under any sub-path.
  const manifest = {
    name: "Volley",
    description: "Play with your friends, or with bots and no network.",
    start_url: "./",
    scope: "./",
    display: "fullscreen",
    background_color: background,
    theme_color: background,
    categories: ["games"],
    icons: listed.map(({ icon, pixels, purpose }) => ({
      src: icon.address,
      sizes: `${pixels}x${pixels}`,
      type: "image/png",
      purpose,
    })),
  };
  const touchIcon = draw(fullBleed(svg), 180);
  return { manifest: JSON.stringify(manifest), icons: [...listed.map(({ icon }) => icon), touchIcon], touchIcon };
}
