/** Draws guns as they are fitted: a batch for each part, whoever holds it. */
import { type BufferGeometry, type Color, Matrix4 } from "three";
import { type Batch, BatchGroup, MeshBuilder, type Shadows } from "../../../sdk/render";
import { bore, GunBuilder, sightLine } from "./gun-builder";
import { Fitted, type Gun, guns } from "./guns";
import { fittings, type Model } from "./models";

/** What each attachment looks like, and the place that a gun has for it. */
const mounts = [
  {
    bit: Fitted.sight,
    add: (builder: GunBuilder) => fittings.sight(builder, sightLine.optic),
    on: ({ rail }: Model) => rail,
  },
  { bit: Fitted.grip, add: fittings.grip, on: ({ fore }: Model) => fore },
  {
    bit: Fitted.suppressor,
    add: (builder: GunBuilder) => builder.at(0, -bore, () => fittings.suppressor(builder)),
    on: ({ muzzle }: Model) => [muzzle, bore] as const,
  },
];

function forge(add: (builder: GunBuilder) => void): BufferGeometry {
  return GunBuilder.work(new MeshBuilder(), add).build();
}

/** A gun with all that is fitted to it, as one shape. */
export function assemble({ model }: Gun, fitted: number): BufferGeometry {
  return forge((builder) => {
    model.body(builder);
    model.magazine(builder, (fitted & Fitted.largeMagazine) > 0);
    for (const { bit, add, on } of mounts) if (fitted & bit) builder.at(...on(model), () => add(builder));
  });
}

/** An attachment, and where it sits on each gun. */
interface Mounted {
  bit: number;
  batch: Batch;
  places: Matrix4[];
}

export class Arsenal extends BatchGroup {
  private readonly parts: { body: Batch; magazine: Batch; largeMagazine: Batch }[];
  private readonly mounted: Mounted[];
  private readonly placing = new Matrix4();

  constructor(capacity: number, shadows: Shadows) {
    super();
    const small = shadows === "casts" ? "receives" : shadows;
    const batch = (add: (builder: GunBuilder) => void, shaded: Shadows) => this.batch(forge(add), capacity, shaded);
    this.parts = guns.map(({ model }) => ({
      body: batch(model.body, shadows),
      magazine: batch((builder) => model.magazine(builder, false), small),
      largeMagazine: batch((builder) => model.magazine(builder, true), small),
    }));
    this.mounted = mounts.map(({ bit, add, on }) => ({
      bit,
      batch: batch(add, small),
      places: guns.map(({ model }) => new Matrix4().makeTranslation(0, on(model)[1] / 100, -on(model)[0] / 100)),
    }));
  }

  /** `magazineAt` places the magazine apart from the gun, as in a reload. */
  show(gun: number, fitted: number, at: Matrix4, color: Readonly<Color>, magazineAt = at): void {
    const parts = this.parts[gun];
    if (!parts) return;
    parts.body.put(at, color);
    (fitted & Fitted.largeMagazine ? parts.largeMagazine : parts.magazine).put(magazineAt, color);
    if (fitted === 0) return;
    for (let n = 0; n < this.mounted.length; n++) {
      const { bit, batch, places } = this.mounted[n] as Mounted;
      const place = places[gun];
      if (place && fitted & bit) batch.put(this.placing.multiplyMatrices(at, place), color);
    }
  }
}
