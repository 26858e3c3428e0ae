import { Group, type Object3D } from "three";
import { Batch } from "./batch";

/** Whatever is emptied and filled again in each frame, such as a `Batch`, a `Crowd` or `Labels`. */
type DrawList = Object3D & { begin(): void };

/** Draw lists that are emptied together. */
export class BatchGroup extends Group {
  private readonly drawLists: DrawList[] = [];

  include<List extends DrawList>(list: List): List {
    this.drawLists.push(list);
    this.add(list);
    return list;
  }

  /** Includes a new `Batch`. */
  batch(...parameters: ConstructorParameters<typeof Batch>): Batch {
    return this.include(new Batch(...parameters));
  }

  begin(): void {
    for (let n = 0; n < this.drawLists.length; n++) this.drawLists[n]?.begin();
  }
}

/** The part of a game's scene that draws one kind of thing, such as its players or its missiles. */
export class SceneLayer<World, Reading> extends BatchGroup {
  constructor(
    protected readonly world: World,
    protected readonly reading: Reading,
  ) {
    super();
  }
}
