import { Color } from "three";
import { paintPortrait } from "../../../sdk/render";
import { useCanvas } from "../../../sdk/ui";
import { assemble } from "../guns/arsenal";
import type { Gun } from "../guns/guns";

const dye = new Color(0xffd23f);

interface Props {
  gun: Gun;
  fitted: number;
  /** A large picture is turned a little, to show the gun's depth. */
  large?: boolean;
}

/** A gun as it is fitted, drawn from the model that is played with. */
export function GunPicture({ gun, fitted, large }: Props) {
  const turn = large ? { yaw: -Math.PI / 2 - 0.3, pitch: 0.16 } : { yaw: -Math.PI / 2, pitch: 0.05 };
  const framing = { ...turn, dye, span: gun.model.handgun ? 0.55 : 0.8 };
  const canvas = useCanvas((target) => paintPortrait(target, assemble(gun, fitted), framing), [gun, fitted, large]);
  return <canvas ref={canvas} class="sk-picture" width={large ? 720 : 220} height={large ? 330 : 88} />;
}
