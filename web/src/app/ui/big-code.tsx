import { showCode } from "../../net/code";

/** A room's code, large enough to read across a room. */
export function BigCode({ code }: { code: string }) {
  return (
    <b class="big-code" role="img" aria-label={[...code].join(" ")} data-testid="big-code">
      {showCode(code)
        .split("-")
        .map((group, at) => (
          <span key={at}>{group}</span>
        ))}
    </b>
  );
}

/** The address at which the code of an invitation is typed in. */
export function siteOf(invite: string): string {
  return invite.replace(/^\w+:\/\/|\/r\/\w+$/g, "");
}
