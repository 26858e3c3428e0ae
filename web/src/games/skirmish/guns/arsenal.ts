/** Draws guns as they are fitted: a batch for each part, whoever holds it. */
import { type BufferGeometry, type Color, Group, Matrix4 } from "three";
import { Batch, Mould, type Shadows } from "../../../sdk/render";
import { bore, Smith, sightLine } from "./gun-builder";
import { Fitted, type Gun, guns } from "./guns";
import { fittings, type Model } from "./models";

/** What each attachment looks like, and the place that a gun has for it. */
const mounts = [
  { bit: Fitted.sight, add: (smith: Smith) => fittings.sight(smith, sightLine.optic), on: ({ rail }: Model) => rail },
  { bit: Fitted.grip, add: fittings.grip, on: ({ fore }: Model) => fore },
  {
    bit: Fitted.suppressor,
    add: (smith: Smith) => smith.at(0, -bore, () => fittings.suppressor(smith)),
    on: ({ muzzle }: Model) => [muzzle, bore] as const,
  },
];

function forge(add: (smith: Smith) => void): BufferGeometry {
  return Smith.work(new Mould(), add).build();
}

/** A gun with all that is fitted to it, as one shape. */
export function assemble({ model }: Gun, fitted: number): BufferGeometry {
  return forge((smith) => {
    model.body(smith);
    model.magazine(smith, (fitted & Fitted.largeMagazine) > 0);
    for (const { bit, add, on } of mounts) if (fitted & bit) smith.at(...on(model), () => add(smith));
  });
}

export class Arsenal extends Group {
  private readonly parts: { body: Batch; magazine: Batch; largeMagazine: Batch }[];
  private readonly mounted: { bit: number; batch: Batch; places: Matrix4[] }[];
  private readonly batches: Batch[] = [];
  private readonly placing = new Matrix4();

  constructor(capacity: number, shadows: Shadows) {
    super();
    const small = shadows === "casts" ? "receives" : shadows;
    const batch = (add: (smith: Smith) => void, shaded: Shadows) => {
      const made = new Batch(forge(add), capacity, shaded);
      this.batches.push(made);
      return made;
    };
    this.parts = guns.map(({ model }) => ({
      body: batch(model.body, shadows),
      magazine: batch((smith) => model.magazine(smith, false), small),
      largeMagazine: batch((smith) => model.magazine(smith, true), small),
    }));
    this.mounted = mounts.map(({ bit, add, on }) => ({
      bit,
      batch: batch(add, small),
      places: guns.map(({ model }) => new Matrix4().makeTranslation(0, on(model)[1] / 100, -on(model)[0] / 100)),
    }));
    this.add(...this.batches);
  }

  begin(): void {
    for (const batch of this.batches) batch.begin();
  }

  /** `magazineAt` places the magazine apart from the gun, as in a reload. */
  show(gun: number, fitted: number, at: Matrix4, color: Readonly<Color>, magazineAt = at): void {
    const parts = this.parts[gun];
    if (!parts) return;
    parts.body.put(at, color);
    (fitted & Fitted.largeMagazine ? parts.largeMagazine : parts.magazine).put(magazineAt, color);
    for (const { bit, batch, places } of this.mounted) {
      const place = places[gun];
      if (place && fitted & bit) batch.put(this.placing.multiplyMatrices(at, place), color);
    }
  }
}
