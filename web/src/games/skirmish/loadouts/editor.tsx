/** The menu's page of loadouts. It is all radio buttons and check boxes, so it works by keyboard as any form does. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Attachments, Tacticals } from "../../../generated/skirmish";
import type { GamePageProps } from "../../../sdk";
import { Choices, useStore } from "../../../sdk/ui";
import { attachmentLooks, grenades } from "../guns/guns";
import { SkirmishView } from "../view";
import { Bars, Facts, TimesToKill } from "./figures";
import { GunPicture } from "./picture";
import { gunsFor, type Holster, type LoadoutStore, maxNameLength, nearestBuild, weaponIn } from "./store";

const tacticals = Tacticals.map(({ name, code }) => ({
  label: grenades.find((grenade) => grenade.name === name)?.title ?? name,
  value: code as number,
}));

export function LoadoutEditor({ view }: GamePageProps) {
  return view instanceof SkirmishView ? <Editor store={view.loadouts} /> : null;
}

function Editor({ store }: { store: LoadoutStore }) {
  useStore(store.state);
  const [holster, setHolster] = useState<Holster>("primary");
  const { carried } = store;
  const weapon = weaponIn(carried, holster);
  const holsters = [
    { label: "Primary", value: "primary" },
    { label: "Sidearm", value: "sidearm" },
  ] as const;
  return (
    <div class="sk-editor">
      <Slots store={store} />
      <div class="sk-kit">
        <input
          class="input"
          aria-label="The loadout's name"
          data-testid="loadout-name"
          key={store.state.value.chosen}
          defaultValue={carried.name}
          maxLength={maxNameLength}
          onInput={(event) => store.edit({ name: event.currentTarget.value })}
        />
        <Choices label="The weapon to change" choices={holsters} value={holster} onChange={setHolster} />
        <Choices
          label="Tactical grenade"
          choices={tacticals}
          value={carried.tactical}
          onChange={(tactical) => store.edit({ tactical })}
        />
      </div>
      <Rack store={store} holster={holster} />
      <section class="sk-showcase" aria-label={weapon.gun.title}>
        <div class="sk-stand">
          <h3>
            {weapon.gun.title} <span class="caption">{weapon.gun.blurb}</span>
          </h3>
          <GunPicture gun={weapon.gun} fitted={weapon.build.attachments} large />
          <Facts {...weapon} />
        </div>
        <div class="sk-figures">
          <Bars {...weapon} />
          <TimesToKill {...weapon} />
        </div>
      </section>
      <Fittings store={store} holster={holster} />
      <small>Changes are saved, and apply at once just after a spawn, or else in your next life.</small>
    </div>
  );
}

interface TileProps {
  /** Tiles that share a group are radio buttons. */
  group?: string;
  id: string;
  checked: boolean;
  disabled?: boolean;
  onChange(): void;
  children: ComponentChildren;
}

function Tile({ group, id, children, ...input }: TileProps) {
  return (
    <label class={`sk-tile${input.checked ? " chosen" : ""}${input.disabled ? " disabled" : ""}`}>
      <input class="overlaid" type={group ? "radio" : "checkbox"} name={group} data-testid={id} {...input} />
      {children}
    </label>
  );
}

function Slots({ store }: { store: LoadoutStore }) {
  const { all, chosen } = store.state.value;
  return (
    <div class="sk-tiles sk-slots" role="radiogroup" aria-label="The loadout to carry">
      {all.map((loadout, n) => (
        <Tile key={n} group="loadout" id={`loadout-${n + 1}`} checked={n === chosen} onChange={() => store.choose(n)}>
          <bdi class="truncated">{loadout.name}</bdi>
          <small>
            {weaponIn(loadout, "primary").gun.title} · {weaponIn(loadout, "sidearm").gun.title}
          </small>
        </Tile>
      ))}
    </div>
  );
}

function Rack({ store, holster }: { store: LoadoutStore; holster: Holster }) {
  const { gun: held, build } = weaponIn(store.carried, holster);
  return (
    <div class="sk-tiles" role="radiogroup" aria-label="Gun">
      {gunsFor(holster).map((gun) => (
        <Tile
          key={gun.title}
          group="gun"
          id={`gun-${gun.row.name}`}
          checked={gun === held}
          onChange={() => store.edit({ [holster]: nearestBuild(gun, build.attachments).code })}
        >
          <GunPicture gun={gun} fitted={0} />
          <span>
            {gun.title} <small>{gun.class}</small>
          </span>
        </Tile>
      ))}
    </div>
  );
}

/** One more attachment than the gun has room for takes the place of another. */
function Fittings({ store, holster }: { store: LoadoutStore; holster: Holster }) {
  const { gun, build } = weaponIn(store.carried, holster);
  const toggle = (bit: number) => {
    const next = nearestBuild(gun, build.attachments & ~bit, bit & ~build.attachments);
    store.edit({ [holster]: next.code });
  };
  return (
    <fieldset class="sk-fittings">
      <legend class="caption">Attachments: up to {gun.row.mostFitted}</legend>
      <div class="sk-tiles">
        {Attachments.map(({ name, bit }) => (
          <Tile
            key={name}
            id={`attachment-${name}`}
            checked={(build.attachments & bit) > 0}
            disabled={!(gun.row.takes & bit)}
            onChange={() => toggle(bit)}
          >
            {attachmentLooks[name].title}
            <small>{gun.row.takes & bit ? attachmentLooks[name].hint : "Does not fit"}</small>
          </Tile>
        ))}
      </div>
    </fieldset>
  );
}
