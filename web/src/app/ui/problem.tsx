import { Icon } from "../../sdk/ui/icons";

/** What has gone wrong, in its place on a page. */
export function Problem({ text, retry }: { text: string; retry?(): void }) {
  return (
    <div class="problem bad" role="alert" data-testid="problem">
      <Icon name="alert" />
      <span>{text}</span>
      {retry && (
        <button type="button" class="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}
