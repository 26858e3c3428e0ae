import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "./problem";

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props) {
    const [status, setStatus] = useState<"loading" | "loaded" | "failed">("loading");
    useEffect(() => {
      if (status !== "loading") return;
      load().then(
        (component) => {
          Loaded = component;
          setStatus("loaded");
        },
        () => setStatus("failed"),
      );
    }, [status]);
    if (Loaded) return <Loaded {...props} />;
    if (status === "failed")
      return <Problem text="This page could not be fetched." retry={() => setStatus("loading")} />;
    return (
      <small class="fetching" role="status">
        Loading…
      </small>
    );
  };
}
