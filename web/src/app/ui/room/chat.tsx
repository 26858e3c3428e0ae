import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { maxChatLength } from "../../../generated/catalog";
import { cut } from "../../../sdk/store/names";
import { useStore } from "../../../sdk/ui/hooks";
import { Icon } from "../../../sdk/ui/icons";
import type { Line } from "../../play/log";
import type { Session } from "../../play/session";
import { useAutofocus, usePage } from "../page";

const clock = new Intl.DateTimeFormat(undefined, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

const delays = { connection: "Waiting for the connection", rate: "Too fast, so this is waiting" };

export function Chat({ session, typing }: { session: Session; typing: boolean }) {
  const { lines } = useStore(session.log.state);
  const { waiting, delay } = useStore(session.uplink.chat.state);
  const shown = useMemo(() => lines.map(showLine), [lines]);
  const log = useRef<HTMLDivElement>(null);
  // Only the open log scrolls. To ask for a height lays the page out at once, and a snapshot would wait behind that.
  useLayoutEffect(() => {
    if (typing) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines, waiting, delay, typing]);
  return (
    <div class={typing ? "chat typing" : "chat"}>
      <div ref={log} class="chat-log" role="log" aria-label="Chat" data-testid="chat-log">
        {shown}
        {delay &&
          waiting.map(({ number, text }) => (
            <p key={`waiting ${number}`} class="refused" data-testid="chat-waiting">
              {delays[delay]}: <span dir="auto">{text}</span>
            </p>
          ))}
      </div>
      {typing && <ChatBox session={session} />}
    </div>
  );
}

/** A line never changes, and Preact skips an element that it is given again. */
const elements = new WeakMap<Line, VNode>();

function showLine(line: Line): VNode {
  const element = elements.get(line) ?? <ChatLine key={line.key} line={line} />;
  elements.set(line, element);
  return element;
}

function ChatLine({ line }: { line: Line }) {
  return (
    <p class={line.tone}>
      <time>{clock.format(line.at)} </time>
      {line.name && <bdi style={{ "--player": line.color }}>{line.name}</bdi>}
      {line.tone === "said" ? ": " : " "}
      {line.icon && <Icon name={line.icon} />}
      <span dir="auto">{line.text}</span>
    </p>
  );
}

function ChatBox({ session }: { session: Session }) {
  const { focus } = usePage();
  const box = useAutofocus<HTMLInputElement>();
  const touch = focus.device === "touch";
  const barred = useStore(session.state).settings?.chat === false && !session.you?.leader;
  const prompt = touch ? "Say something" : "Say something. Enter sends, Esc cancels.";
  const { chat } = session.uplink;
  const { returned } = useStore(chat.state);
  useLayoutEffect(() => {
    if (box.current?.value === "") box.current.value = chat.takeReturned() ?? "";
  }, [chat, returned]);
  const send = () => {
    const text = box.current?.value.trim();
    if (!text || chat.say(text)) focus.enter("play");
    else session.log.add("refused", "Your earlier lines are still waiting, so this one stays in the box.");
  };
  const press = (event: KeyboardEvent) => {
    if (event.key === "Tab") event.preventDefault();
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    send();
  };
  const trim = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const kept = cut(currentTarget.value, maxChatLength);
    if (kept !== currentTarget.value) currentTarget.value = kept;
  };
  return (
    <div class="code-box">
      <input
        ref={box}
        class="input"
        dir="auto"
        aria-label="Message"
        placeholder={barred ? "The leader has turned the chat off" : prompt}
        readOnly={barred}
        autocomplete="off"
        enterkeyhint="send"
        data-testid="chat-input"
        onKeyDown={press}
        onInput={trim}
      />
      {touch && (
        <>
          <button type="button" class="button primary" data-testid="chat-send" onClick={send}>
            Send
          </button>
          <button type="button" class="button" data-testid="chat-close" onClick={() => focus.enter("play")}>
            <Icon name="cross" label="Close" />
          </button>
        </>
      )}
    </div>
  );
}
