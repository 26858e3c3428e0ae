/** The canvas and its renderer, which outlive the views that draw on them. */
import {
  NeutralToneMapping,
  type OrthographicCamera,
  type PerspectiveCamera,
  type Scene,
  type Vector3,
  WebGLRenderer,
} from "three";
import { DrawOrder } from "./draw-order";
import { fitProjection } from "./field-of-view";
import { setHaze } from "./lighting";
import { setDetail } from "./lod-geometry";
import { type Quality, QualityGovernor, qualitiesUpTo, type Tier, tiers } from "./quality";
import { release } from "./release";
import { shareMaterials } from "./shared-materials";
import { withAllShown } from "./warmup";

export type { Quality };

/** A scene and the camera that sees it. Each pass is drawn in front of those before it. */
export interface Pass {
  readonly scene: Scene;
  /** The stage fits a perspective camera to the picture. An orthographic one is its owner's to fit. */
  readonly camera: PerspectiveCamera | OrthographicCamera;
  /** It has text to be read, so even the low tier draws as many pixels as medium does. */
  readonly lettered?: boolean;
  /** Whether a point is in plain view. No emote shows over a body that is not. The default asks only the map. */
  sees?(point: Vector3): boolean;
  /** Sets the scene up for a tier, before it is first drawn at it. */
  follow?(tier: Tier): void;
}

const maxPixelRatio = 2;

export class Stage {
  /** The draw calls of the last frame, in all its passes, shadows included. */
  drawCalls = 0;
  /** The size of the picture in CSS pixels. */
  width = 1;
  height = 1;
  private readonly renderer: WebGLRenderer;
  private readonly governor: QualityGovernor;
  private readonly observer: ResizeObserver;
  private readonly lastTier = new WeakMap<Scene, Tier>();
  private readonly orders = new WeakMap<Scene, DrawOrder>();
  /** The passes whose shaders are ready for every tier that can be chosen. */
  private warmed: readonly Pass[] | undefined;
  private ratio = 0;
  private fixed: { width: number; height: number } | undefined;
  private lastFrameMs = Number.NEGATIVE_INFINITY;

  /** Throws if the browser has no WebGL 2. */
  constructor(
    canvas: HTMLCanvasElement,
    private choice: Quality | "auto",
  ) {
    this.governor = new QualityGovernor(hasGraphicsCard() ? "high" : "low");
    // A context keeps the antialiasing that it is made with, so this follows the first tier.
    const antialias = this.quality !== "low";
    this.renderer = new WebGLRenderer({ canvas, antialias, powerPreference: "high-performance" });
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.shadowMap.enabled = true;
    this.renderer.autoClear = false;
    this.renderer.info.autoReset = false;
    this.observer = new ResizeObserver(() => this.measure());
    this.observer.observe(canvas);
    this.measure();
    // three.js asks for a lost context back, and then uploads and compiles each thing as it is next drawn.
    canvas.addEventListener("webglcontextrestored", () => {
      this.warmed = undefined;
    });
  }

  get quality(): Quality {
    return this.choice === "auto" ? this.governor.quality : this.choice;
  }

  get tier(): Tier {
    return tiers[this.quality];
  }

  setQuality(choice: Quality | "auto"): void {
    if (choice !== this.choice) this.warmed = undefined;
    this.choice = choice;
  }

  /** Draws at most this many pixels and in this shape, as for a video. With none, it follows the canvas again. */
  fixSize(size: { width: number; height: number } | undefined): void {
    this.fixed = size;
    this.measure();
  }

  /** Compiles every shader of the passes, so that none stalls a frame of play. */
  async compile(passes: readonly Pass[]): Promise<void> {
    const { renderer } = this;
    // Without the extension there is nothing to wait for, and three.js warns of that.
    const parallel = renderer.extensions.has("KHR_parallel_shader_compile");
    for (const { scene } of passes) shareMaterials(scene);
    for (const tier of this.possibleTiers()) {
      for (const pass of passes) this.dress(pass, tier);
      await Promise.all(
        passes.map(({ scene, camera }) => renderer[parallel ? "compileAsync" : "compile"](scene, camera)),
      );
    }
    this.warm(passes);
  }

  /** Draws one frame. A pass whose scene is not visible is left out. */
  render(passes: readonly Pass[]): void {
    const now = performance.now();
    if (this.choice === "auto") this.governor.record(now - this.lastFrameMs);
    this.lastFrameMs = now;
    if (this.warmed !== passes) this.warm(passes);
    this.resize(passes.some(isLettered));
    this.renderer.info.reset();
    this.renderer.clear(true, false, false);
    passes.forEach(this.draw, this);
    this.drawCalls = this.renderer.info.render.calls;
  }

  /** Frees all that the passes' scenes hold on the graphics card. */
  release(passes: readonly Pass[]): void {
    for (const { scene } of passes) release(scene);
  }

  dispose(): void {
    this.observer.disconnect();
    this.renderer.dispose();
    this.renderer.setDrawingBufferSize(1, 1, 1);
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  /** Medium has the same shaders as high. */
  private possibleTiers(): Tier[] {
    if (this.choice !== "auto") return [this.tier];
    const qualities = qualitiesUpTo(this.governor.ceiling).filter((quality) => quality !== "medium");
    return qualities.map((quality) => tiers[quality]);
  }

  private warm(passes: readonly Pass[]): void {
    this.warmed = passes;
    for (const tier of this.possibleTiers()) {
      for (const pass of passes) {
        this.dress(pass, tier);
        withAllShown(pass.scene, () => this.paint(pass));
      }
    }
  }

  private dress(pass: Pass, tier: Tier): void {
    if (this.lastTier.get(pass.scene) === tier) return;
    this.lastTier.set(pass.scene, tier);
    setDetail(pass.scene, tier.fine);
    pass.follow?.(tier);
  }

  private draw(pass: Pass): void {
    const { scene, camera } = pass;
    if (!scene.visible) return;
    this.dress(pass, this.tier);
    if ("aspect" in camera) camera.aspect = this.width / this.height;
    fitProjection(camera);
    this.renderer.clearDepth();
    this.paint(pass);
  }

  private paint({ scene, camera }: Pass): void {
    const order = this.orders.get(scene) ?? new DrawOrder(scene);
    this.orders.set(scene, order);
    setHaze(scene);
    order.render(this.renderer, camera);
  }

  private measure(): void {
    this.width = this.fixed?.width ?? Math.max(1, this.renderer.domElement.clientWidth);
    this.height = this.fixed?.height ?? Math.max(1, this.renderer.domElement.clientHeight);
    this.ratio = 0;
  }

  /** Resizing blanks the canvas, so it waits for the frame that fills it again. */
  private resize(lettered: boolean): void {
    const maxPixels = Math.max(this.tier.maxPixels, lettered ? tiers.medium.maxPixels : 0);
    const affordable = Math.sqrt(maxPixels / (this.width * this.height));
    const share = this.choice === "auto" ? this.governor.pixelShare : 1;
    const ratio = Math.min(this.fixed ? 1 : devicePixelRatio, maxPixelRatio, affordable) * Math.sqrt(share);
    if (ratio === this.ratio) return;
    this.ratio = ratio;
    this.renderer.setDrawingBufferSize(this.width, this.height, ratio);
  }
}

function isLettered(pass: Pass): boolean {
  return pass.lettered === true;
}

/** Software drawing is too slow for the upper tiers even to be tried. */
function hasGraphicsCard(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  const name = String(gl.getParameter(names ? names.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}
