import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PadLearner } from "../../../sdk/input/pad-learner";
import { type PadPart, padParts } from "../../../sdk/input/pad-reader";
import { Section } from "../../../sdk/ui/controls";
import { useStore } from "../../../sdk/ui/hooks";
import { useAutofocus, usePage } from "../page";

/** By place, as pads print different things on their buttons. */
const requests: Readonly<Record<PadPart, string>> = {
  A: "Press the bottom face button (A)",
  B: "Press the right face button (B)",
  X: "Press the left face button (X)",
  Y: "Press the top face button (Y)",
  LB: "Press the left shoulder button",
  RB: "Press the right shoulder button",
  LT: "Pull the left trigger",
  RT: "Pull the right trigger",
  View: "Press View, Back or Select",
  Menu: "Press Menu or Start",
  LS: "Press the left stick in",
  RS: "Press the right stick in",
  Up: "Press up on the d-pad",
  Down: "Press down on the d-pad",
  Left: "Press left on the d-pad",
  Right: "Press right on the d-pad",
  LeftX: "Push the left stick right",
  LeftY: "Push the left stick down",
  RightX: "Push the right stick right",
  RightY: "Push the right stick down",
};

/** Offers to map the pad in use, if the browser does not know its layout. */
export function PadMapping() {
  const { pads } = usePage();
  const { unknown, mapped } = useStore(pads.state);
  const [asking, setAsking] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => (asking ? () => button.current?.focus() : undefined), [asking]);
  useLayoutEffect(() => setAsking(false), [unknown]);
  if (unknown === undefined) return null;
  return (
    <Section title="Gamepad">
      <div class="row" data-testid="pad-mapping">
        <small>
          {mapped ? "You have mapped " : "This browser does not know the layout of "}
          <bdi>{unknown}</bdi>.
        </small>
        {mapped && (
          <button type="button" class="quiet" data-testid="forget-pad" onClick={() => pads.map(unknown, undefined)}>
            Forget
          </button>
        )}
        <button ref={button} type="button" class="button" data-testid="map-pad" onClick={() => setAsking(true)}>
          {mapped ? "Map again" : "Map it"}
        </button>
      </div>
      {asking && <Questions id={unknown} done={() => setAsking(false)} />}
    </Section>
  );
}

/** Takes the pad until each part has been pressed or skipped. Nothing is stored before then. */
function Questions({ id, done }: { id: string; done(): void }) {
  const { pads } = usePage();
  const sheet = useAutofocus<HTMLDivElement>();
  const [learner] = useState(() => new PadLearner());
  const [part, setPart] = useState<PadPart>("A");
  const follow = () => {
    if (learner.asking) return setPart(learner.asking);
    pads.map(id, learner.layout);
    done();
  };
  const skip = () => {
    learner.skip();
    follow();
  };
  useLayoutEffect(() => {
    pads.study = (pad) => {
      learner.read(pad);
      follow();
    };
    return () => {
      pads.study = undefined;
    };
  });
  // The menu beneath is covered, so the keys stay here.
  const press = (event: KeyboardEvent) => {
    event.preventDefault();
    if (event.code === "Escape") done();
    else if (event.code === "Space" && !event.repeat) skip();
  };
  return (
    <div
      ref={sheet}
      class="capture"
      role="dialog"
      aria-label="Map the gamepad"
      tabIndex={-1}
      data-testid="pad-questions"
      onKeyDown={press}
    >
      <h2 aria-live="polite">{requests[part]}</h2>
      <p>
        {padParts.indexOf(part) + 1} of {padParts.length}.{learner.layout.A && " If the pad has none, press A to skip."}
      </p>
      <div class="buttons">
        <button type="button" class="button" onClick={skip}>
          Skip <kbd>Space</kbd>
        </button>
        <button type="button" class="button" onClick={done}>
          Cancel <kbd>Esc</kbd>
        </button>
      </div>
    </div>
  );
}
