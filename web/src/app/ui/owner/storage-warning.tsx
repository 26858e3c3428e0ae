import { Icon } from "../../../sdk/ui/icons";

export function StorageWarning({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <p class="problem warn" data-testid="storage-warning">
      <Icon name="alert" />
      <span>{text}</span>
    </p>
  );
}
